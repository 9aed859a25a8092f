import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../../src/games/asteroids/content/bosses';
import { bossHealthShare, isLivePart } from '../../../src/games/asteroids/rules/bosses';
import { damageTarget } from '../../../src/games/asteroids/rules/damage';
import { launchMissile } from '../../../src/games/asteroids/rules/missiles';
import { fly, openSpace, placeEnemy, tick } from './support';

describe.each(Object.keys(BOSSES))('%s', (kind) => {
  function meet() {
    const { state, ship } = openSpace();
    ship.safeTicks = 1e6;
    const boss = Object.assign(placeEnemy(state, kind, 150, 300), { warningTicks: 1 });
    tick(state);
    return { state, ship, boss };
  }

  it('opens its core only when its parts are gone, through three phases, and leaves a ship', () => {
    const { state, ship, boss } = meet();
    const shares = [bossHealthShare(state, boss)];
    for (const [phase, { parts }] of BOSSES[kind].phases.entries()) {
      const mounted = state.enemies.filter(isLivePart);
      expect([boss.phase, mounted.length]).toEqual([phase, parts.length]);
      for (const part of mounted) {
        const { health } = boss;
        damageTarget(state, boss, ship, 999, []);
        expect(boss.health).toBe(health);
        damageTarget(state, part, ship, 999, []);
      }
      damageTarget(state, boss, ship, 999, []);
      shares.push(bossHealthShare(state, boss));
    }
    expect(shares).toEqual([1, ...shares.slice(1, 3).toSorted((a, b) => b - a), 0]);
    expect(state.pickups).toMatchObject([{ kind: 'life' }]);
    expect(state.rocks.every(({ isBroken }) => isBroken)).toBe(true);
  });

  it('announces every attack, its parts’ too, nearly a second ahead', () => {
    const { state } = meet();
    const windUps = new Map();
    const leads = [];
    while (state.tick < 12 * 120) {
      for (const event of tick(state)) {
        if (event.kind === 'enemyWindsUp') windUps.set(event.at, state.tick);
        if (event.kind === 'enemyFired') leads.push(state.tick - windUps.get(event.at));
      }
    }
    expect(new Set(leads)).toEqual(new Set([108]));
  });

  it('draws a missile to a part, not to its shut core', () => {
    const { state, ship, boss } = meet();
    launchMissile(state, ship, 0, []);
    expect(state.missiles[0].targetId).not.toBe(boss.id);
    fly(state, 3);
    expect(state.counts.missileHits).toBe(1);
  });
});

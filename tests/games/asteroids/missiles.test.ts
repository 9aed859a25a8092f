import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMissile, flyMissile } from '../../../src/engine/sim/homing';
import { launchEnemyMissile } from '../../../src/games/asteroids/rules/attacks';
import { launchMissile } from '../../../src/games/asteroids/rules/missiles';
import { ENEMY_MISSILE, MISSILE, PLAYER_MISSILE } from '../../../src/games/asteroids/rules/tuning';
import { between } from '../../engine/sim/reference';
import { countOf, fly, openSpace, placeEnemy, placeRock, tick } from './support';

it.each([
  ['player', PLAYER_MISSILE, MISSILE.fuelTicks],
  ['enemy', ENEMY_MISSILE, MISSILE.enemyFuelTicks],
])(
  "the %s's hits a motionless target from any heading before its fuel is out",
  (_, tuning, fuel) => {
    fc.assert(
      fc.property(between(0, 800), between(0, 600), between(-4, 4), (x, y, heading) => {
        const missile = createMissile({ x, y }, heading, fuel);
        let fate = 'flying';
        while (fate === 'flying')
          fate = flyMissile(missile, { x: 400, y: 300 }, { width: 800, height: 600 }, tuning);
        expect(fate).toBe('hit');
      }),
      { numRuns: 1000 },
    );
  },
);

describe("the player's", () => {
  it('starts aimed at an enemy rather than a nearer rock', () => {
    const { state, ship } = openSpace();
    placeRock(state, 'small', 500, 300);
    const steel = placeEnemy(state, 'steel', 400, 500);
    launchMissile(state, ship, 0, []);
    expect(state.missiles).toMatchObject([{ targetId: steel.id, heading: Math.PI / 2 }]);
  });

  it('leaves a rock to the missile that is already after it', () => {
    const { state, ship } = openSpace();
    const rocks = [placeRock(state, 'small', 550, 300), placeRock(state, 'small', 200, 300)];
    for (let count = 0; count < 2; count++) launchMissile(state, ship, 0, []);
    expect(state.missiles.map(({ targetId }) => targetId)).toEqual(rocks.map(({ id }) => id));
  });

  it('finds a new target when the old one dies, and is retired when there is none', () => {
    const { state, ship } = openSpace();
    const first = placeRock(state, 'small', 600, 300);
    launchMissile(state, ship, 0, []);
    launchMissile(state, ship, 0, []);
    first.isBroken = true;
    expect(countOf(fly(state, 2.5), 'missileBurst')).toBe(2);
    expect([state.counts.missileHits, state.rocks, state.missiles]).toEqual([1, [], []]);
  });

  it('launches by itself while the pickup lasts', () => {
    const { state, ship } = openSpace();
    ship.powerTicks.missiles = 120;
    expect(countOf(fly(state, 3), 'missileLaunched')).toBe(2);
  });
});

describe("the enemy's", () => {
  function incoming(fromX: number) {
    const { state, ship } = openSpace();
    const carrier = placeEnemy(state, 'carrier', fromX, 300);
    launchEnemyMissile(state, carrier, fromX < 400 ? 0 : Math.PI, []);
    state.enemies = [];
    return { state, ship };
  }

  it('wrecks a ship that sits still', () => {
    expect(countOf(fly(incoming(150).state, 2), 'shipLost')).toBe(1);
  });

  it('can be outflown', () => {
    const { state } = incoming(200);
    const events = fly(state, 2.5, { thrust: 0.8 }).concat(fly(state, 2.6, { thrust: 0.6 }));
    expect([countOf(events, 'enemyMissileBurst'), state.lives]).toEqual([1, 3]);
  });

  it('can be shot down', () => {
    const { state } = incoming(700);
    tick(state, { isFiring: true });
    expect(countOf(fly(state, 3), 'enemyMissileBurst')).toBe(1);
    expect([state.score, state.lives, state.counts.missilesShot]).toEqual([100, 3, 1]);
  });

  it('can be led into a rock for a bonus', () => {
    const { state } = incoming(100);
    placeRock(state, 'small', 300, 300);
    fly(state, 3);
    expect([state.score, state.lives, state.counts.missilesLured]).toEqual([400, 3, 1]);
  });
});

import { expect, it } from 'vitest';
import { angleBetween } from '../../../src/engine/sim/math';
import { ENEMY_KINDS, isNamed } from '../../../src/games/asteroids/content/enemies';
import { isWindingUp } from '../../../src/games/asteroids/rules/attacks';
import { damageTarget } from '../../../src/games/asteroids/rules/damage';
import { courseOf, clearanceAt } from '../../../src/games/asteroids/rules/space';
import { strike } from '../../../src/games/asteroids/rules/strikes';
import { ENEMY } from '../../../src/games/asteroids/rules/tuning';
import { countOf, fly, openSpace, placeEnemy, placeRock, tick } from './support';

it.each(ENEMY_KINDS.filter(isNamed))(
  'a %s is harmless while announced, and never arrives on a ship',
  (kind) => {
    const { state, ship } = openSpace();
    const enemy = Object.assign(placeEnemy(state, kind, 0, 0), {
      warningTicks: ENEMY.warningTicks,
    });
    tick(state);
    for (let ticks = 0; ticks < 300; ticks++) {
      Object.assign(enemy, { x: ship.x, y: ship.y });
      expect(tick(state)).toEqual([]);
    }
    // A ship that stays put must not hold the round up for ever.
    while (enemy.warningTicks > 0 && state.tick < 600) tick(state);
    expect(enemy.warningTicks).toBe(0);
    expect(clearanceAt(state, ship)).toBeGreaterThanOrEqual(ENEMY.clearance);
  },
);

it.each([
  ['saucer', 1, 200],
  ['scout', 1, 1000],
  ['mine', 2, 300],
  ['carrier', 5, 750],
  ['steel', 7, 500],
  ['rammer', 4, 600],
  ['hive', 10, 1500],
] as const)('a %s takes %d hits and scores %d', (kind, hits, points) => {
  const { state } = openSpace();
  const enemy = placeEnemy(state, kind, 600, 300);
  while (state.enemies.length > 0) {
    Object.assign(enemy, { x: 600, y: 300, reloadTicks: 999 });
    tick(state, { isFiring: true });
  }
  expect([state.counts.hits, state.score, state.counts[kind]]).toEqual([hits, points, 1]);
});

function worstAim(kind, score: number) {
  const { state } = openSpace();
  const enemy = placeEnemy(state, kind, 200, 300);
  state.score = score;
  const errors = Array.from({ length: 50 }, () => {
    Object.assign(enemy, { x: 200, y: 300, reloadTicks: 0 });
    tick(state);
    return Math.abs(angleBetween(0, courseOf(state.enemyShots.pop()!)));
  });
  return Math.max(...errors);
}

it('the large saucer fires at random, and the small one aims better as the score grows', () => {
  expect(worstAim('saucer', 0)).toBeGreaterThan(2.5);
  expect(worstAim('scout', 0)).toSatisfy((error) => error > 0.4 && error <= 0.5);
  expect(worstAim('scout', 160_000)).toBeLessThanOrEqual(0.1);
});

it('a mine finds a ship that sits still', () => {
  const { state } = openSpace();
  placeEnemy(state, 'mine', 700, 100);
  expect(countOf(fly(state, 5), 'shipLost')).toBe(1);
});

it('a bullet pushes a steel rock', () => {
  const { state } = openSpace();
  const steel = placeEnemy(state, 'steel', 600, 300);
  tick(state, { isFiring: true });
  fly(state, 0.5);
  expect(steel.velocityX).toBeCloseTo(26);
});

it.each(['rammer', 'sniper'])(
  'a %s hits a ship that stays on its line, and not one that leaves',
  (kind) => {
    const losses = [0, 1].map((thrust) => {
      const { state } = openSpace();
      const enemy = placeEnemy(state, kind, 170, 300);
      while (!isWindingUp(enemy)) tick(state);
      return countOf(fly(state, 2.2, { thrust, course: Math.PI / 2 }), 'shipLost');
    });
    expect(losses).toEqual([1, 0]);
  },
);

it("a warden's shield stops hits from the front, except while it aims", () => {
  const { state } = openSpace();
  const warden = Object.assign(placeEnemy(state, 'warden', 200, 300), { heading: 0 });
  const healthAfter = (x: number) => (
    damageTarget(state, warden, { x, y: 300 }, 1, []),
    warden.health
  );
  expect([220, 180].map(healthAfter)).toEqual([4, 3]);
  warden.reloadTicks = 1;
  expect(healthAfter(220)).toBe(2);
});

it('a splitter bursts into three mines, which are announced first', () => {
  const { state, ship } = openSpace();
  damageTarget(state, placeEnemy(state, 'splitter', 200, 300), ship, 99, []);
  tick(state);
  expect(state.enemies.map(({ kind, warningTicks }) => [kind, warningTicks > 0])).toEqual(
    Array.from({ length: 3 }, () => ['mine', true]),
  );
});

it('a comet breaks the rocks in its lane, and cannot be shot', () => {
  const { state, ship } = openSpace();
  const comet = Object.assign(placeEnemy(state, 'comet', 100, 150), { velocityX: 480 });
  placeRock(state, 'small', 300, 150);
  expect(damageTarget(state, comet, ship, 99, [])).toBe(false);
  expect(countOf(fly(state, 1.5), 'rockBroken')).toBe(1);
  expect(state.enemies).toEqual([]);
});

it('a trip mine bursts only when a ship is near', () => {
  const volleys = [100, 300].map((x) => {
    const { state } = openSpace();
    placeEnemy(state, 'tripMine', x, 300);
    return countOf(fly(state, 2), 'enemyFired');
  });
  expect(volleys).toEqual([0, 1]);
});

it.each([0, 1])("a trip mine's blast belongs to seat %i, whose shot set it off", (seat) => {
  const { state } = openSpace('coop');
  const mine = placeEnemy(state, 'tripMine', 100, 100);
  strike(state, mine, { x: 100, y: 100, seat }, 99, []);
  expect(state.blasts).toMatchObject([{ seat }]);
});

it('a well pulls a ship in, and can be outflown', () => {
  const moves = [0, 1].map((thrust) => {
    const { state, ship } = openSpace();
    placeEnemy(state, 'well', 330, 300);
    fly(state, 0.6, { thrust });
    return Math.sign(ship.x - 400);
  });
  expect(moves).toEqual([-1, 1]);
});

it('a carrier launches missiles, and leaves in the end', () => {
  const { state, ship } = openSpace();
  ship.safeTicks = 1e9;
  placeEnemy(state, 'carrier', 150, 300);
  expect(countOf(fly(state, 21), 'enemyMissileLaunched')).toBe(4);
  expect([state.enemies, state.score]).toEqual([[], 0]);
});

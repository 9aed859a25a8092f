import { expect, it } from 'vitest';
import { angleBetween } from '../../../src/engine/sim/math';
import { ENEMY_KINDS } from '../../../src/games/asteroids/content/enemies';
import { courseOf, clearanceAt } from '../../../src/games/asteroids/rules/space';
import { ENEMY } from '../../../src/games/asteroids/rules/tuning';
import { countOf, fly, openSpace, placeEnemy, tick } from './support';

it.each(ENEMY_KINDS)('a %s is harmless while announced, and never arrives on a ship', (kind) => {
  const { state, ship } = openSpace();
  const enemy = Object.assign(placeEnemy(state, kind, 0, 0), { warningTicks: ENEMY.warningTicks });
  tick(state);
  for (let ticks = 0; ticks < 600; ticks++) {
    Object.assign(enemy, { x: ship.x, y: ship.y });
    expect(tick(state)).toEqual([]);
  }
  // A ship that stays put must not hold the round up for ever.
  while (enemy.warningTicks > 0 && state.tick < 800) tick(state);
  expect(enemy.warningTicks).toBe(0);
  expect(clearanceAt(state, ship)).toBeGreaterThanOrEqual(ENEMY.clearance);
});

it.each([
  ['saucer', 1, 200],
  ['scout', 1, 1000],
  ['mine', 2, 300],
  ['carrier', 5, 750],
  ['steel', 7, 500],
  ['boss', 70, 2500],
] as const)('a %s takes %d hits and scores %d', (kind, hits, points) => {
  const { state } = openSpace();
  const enemy = placeEnemy(state, kind, 600, 300);
  while (state.enemies.length > 0) {
    Object.assign(enemy, { x: 600, y: 300, reloadTicks: 9 });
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

it('a boss fires a ring, a fan and a missile in turn', () => {
  const { state } = openSpace();
  const boss = placeEnemy(state, 'boss', 150, 300);
  const volleys = [0, 1, 2].map(() => {
    boss.reloadTicks = 0;
    tick(state);
    return [state.enemyShots.splice(0).length, state.enemyMissiles.length];
  });
  expect(volleys).toEqual([
    [12, 0],
    [3, 0],
    [0, 1],
  ]);
});

it('a boss fires a fan in place of its missile after 30 volleys', () => {
  const { state } = openSpace();
  Object.assign(placeEnemy(state, 'boss', 150, 300), { volleys: 32, reloadTicks: 0 });
  tick(state);
  expect([state.enemyShots.length, state.enemyMissiles.length]).toEqual([3, 0]);
});

it('a carrier launches missiles, and leaves in the end', () => {
  const { state, ship } = openSpace();
  ship.safeTicks = 1e9;
  placeEnemy(state, 'carrier', 150, 300);
  expect(countOf(fly(state, 21), 'enemyMissileLaunched')).toBe(7);
  expect([state.enemies, state.score]).toEqual([[], 0]);
});

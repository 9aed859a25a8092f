import { expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { damageTarget } from '../../../src/games/asteroids/rules/damage';
import { openSpace, placeEnemy, startRun, tick } from './support';

it.each([
  [20, 1],
  [30, 2],
  [40, 3],
])('%d s into a round, a hit counts %d times', (seconds, damage) => {
  const { state, ship } = openSpace();
  const hive = placeEnemy(state, 'hive', 600, 300);
  state.roundTicks = secondsToTicks(seconds);
  damageTarget(state, hive, ship, 1, []);
  expect(hive.health).toBe(10 - damage);
});

it('counts from the start of a boss’s phase, however long its round has lasted', () => {
  const { state, ship } = openSpace();
  const boss = Object.assign(placeEnemy(state, 'boss', 150, 300), { ageTicks: secondsToTicks(30) });
  state.roundTicks = secondsToTicks(90);
  damageTarget(state, boss, ship, 1, []);
  expect(boss.health).toBe(27 - 2);
});

it.each([
  ['arcade', 24, true],
  ['arcade', 25, false],
  ['daily', 60, true],
])('in %s, %d s into a round, more rocks are to come: %s', (mode, seconds, hasMore) => {
  const state = startRun(mode);
  state.roundTicks = secondsToTicks(seconds);
  tick(state);
  expect(state.rocksToCome > 0).toBe(hasMore);
});

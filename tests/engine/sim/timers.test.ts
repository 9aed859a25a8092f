import { expect, it } from 'vitest';
import { clearTimers, countDown, runTimers } from '../../../src/engine/sim/timers';

it('counts down to 0 and no further', () => {
  expect([2, 1, 0].map(countDown)).toEqual([1, 0, 0]);
});

it('runs each power down by itself, and clears them all', () => {
  const timers = { wide: 5, laser: 1, slow: 0 };
  runTimers(timers);
  runTimers(timers);
  expect(timers).toEqual({ wide: 3, laser: 0, slow: 0 });
  clearTimers(timers);
  expect(timers).toEqual({ wide: 0, laser: 0, slow: 0 });
});

import { afterEach, expect, it, vi } from 'vitest';
import {
  describeEnding,
  describeProgress,
  describeSuspended,
} from '../../../src/app/profile/suspended';
import { formatDay } from '../../../src/i18n/format';
import { planLink, suspendedFrom } from '../../support/plans';
import { aRun } from '../../support/records';

afterEach(() => vi.useRealTimers());

it("dates a daily once it is no longer today's", () => {
  const run = aRun({ day: '2027-03-14' });
  vi.useFakeTimers({ now: new Date('2027-03-14T23:59') });
  expect(describeProgress('Round 2', run)).not.toContain(formatDay(run.day));
  vi.advanceTimersByTime(60_000);
  expect(describeProgress('Round 2', run)).toContain(formatDay(run.day));
});

it('says that a run is slowed before it ends', () => {
  expect(describeProgress('Round 2', aRun({ isSlow: true }))).toContain('Slow speed');
  expect(describeProgress('Round 2', aRun())).not.toContain('Slow speed');
});

it("reads a run's place off its state, or names its mode when it cannot", () => {
  const run = suspendedFrom('#/breakout/endless');
  const { game, mode, savedState } = planLink('#/breakout/endless', { runs: [run] });
  const damaged = { ...run, suspended: { ...run.suspended, state: '{' } };
  expect(describeSuspended(run, mode, game)).toContain(game.presentation.hud(savedState).status);
  expect(describeSuspended(run, mode, undefined)).toContain(mode.name());
  expect(describeSuspended(damaged, mode, game)).toContain(mode.name());
});

it.each([
  ['ladder', 100, /will be recorded/],
  ['ladder', 0, /no result/],
  ['versus', 100, /no result/],
])('says what ending a %s run at %i comes to', (id, score, words) => {
  expect(describeEnding(planLink(`#/pong/${id}`).mode, aRun({ score }))).toMatch(words);
});

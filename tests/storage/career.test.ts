import { expect, it } from 'vitest';
import { bestOfDay, bestRuns, measure, streak, suspendedRun } from '../../src/storage/career';
import { aRun, SUSPENDED } from '../support/records';

it('ranks the best ten of one mode and speed, the earlier of equals first', () => {
  const runs = [
    ...Array.from({ length: 12 }, (_, index) => aRun({ id: `r${index}`, score: index * 10 })),
    aRun({ id: 'later', score: 110, savedAt: 2000 }),
    aRun({ id: 'slow', score: 999, isSlow: true }),
    aRun({ id: 'open', score: 999, ...SUSPENDED }),
    aRun({ id: 'other', score: 999, mode: 'match' }),
  ];
  const ids = (isSlow: boolean) =>
    bestRuns(runs, 'ladder', isSlow)
      .map(({ id }) => id)
      .join(' ');
  expect(ids(false)).toBe('r11 later r10 r9 r8 r7 r6 r5 r4 r3');
  expect(ids(true)).toBe('slow');
  expect(suspendedRun(runs, 'ladder').id).toBe('open');
});

it('measures totals and bests, counting a run that is still open', () => {
  const runs = [aRun({ stats: { hits: 3 } }), aRun({ stats: { hits: 5 }, ...SUSPENDED }), aRun()];
  expect([measure(runs, 'hits', 'total'), measure(runs, 'hits', 'best')]).toEqual([8, 5]);
});

it("keeps a date's best, and knows a score of 0 from not played", () => {
  const runs = [
    aRun({ day: '2027-01-01', score: 0 }),
    aRun({ day: '2027-01-02', score: 9 }),
    aRun({ day: '2027-01-02', score: 4 }),
  ];
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => bestOfDay(runs, day))).toEqual([
    0,
    9,
    undefined,
  ]);
});

it.each([
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
  // The clock has been set back: later days are not counted, and not lost.
  ['2028-02-29', 2],
])('counts the streak on %s as %i', (today, length) => {
  const runs = ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01', undefined].map((day) =>
    aRun({ day }),
  );
  expect(streak(runs, today)).toBe(length);
});

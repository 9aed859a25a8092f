import { expect, it } from 'vitest';
import {
  bestOfDay,
  firstSuspendedRuns,
  measure,
  scoresOf,
  topScores,
} from '../../src/storage/career';
import { aRun, SUSPENDED } from '../support/records';

it('ranks the best ten above 0, the earlier of equals first', () => {
  const runs = [
    aRun({ id: 'later', score: 110, savedAt: 2000 }),
    ...Array.from({ length: 12 }, (_, index) => aRun({ id: `r${index}`, score: index * 10 })),
    aRun({ id: 'open', score: 999, ...SUSPENDED }),
  ];
  const ids = (some) =>
    topScores(some, () => true)
      .map(({ run }) => run.id)
      .join(' ');
  expect(ids(runs)).toBe('r11 later r10 r9 r8 r7 r6 r5 r4 r3');
  expect(ids(runs.slice(1, 3))).toBe('r1');
  expect(firstSuspendedRuns(runs).get('pong/ladder').id).toBe('open');
});

it('lists the kept endings of a run, each in its own table', () => {
  const kept = { score: 40, isSlow: false, rulesVersion: 1 };
  const open = aRun({ ...SUSPENDED, endings: [kept] });
  const slowed = aRun({ isSlow: true, rulesVersion: 2, endings: [kept] });
  expect(scoresOf([open, slowed])).toEqual([
    { run: open, ...kept },
    { run: slowed, score: 100, isSlow: true, rulesVersion: 2 },
    { run: slowed, ...kept },
  ]);
});

it('handles more runs than a call can take arguments', () => {
  const runs = Array(200_000).fill(aRun({ day: '2027-01-01', stats: { hits: 2 } }));
  expect([bestOfDay(runs, '2027-01-01').score, measure(runs, 'hits', 'best')]).toEqual([100, 2]);
});

it('measures totals and bests, counting a run that is still open', () => {
  const runs = [aRun({ stats: { hits: 3 } }), aRun({ stats: { hits: 5 }, ...SUSPENDED }), aRun()];
  expect([measure(runs, 'hits', 'total'), measure(runs, 'hits', 'best')]).toEqual([8, 5]);
});

it("keeps a date's best, full speed first, and knows a score of 0 from not played", () => {
  const runs = [
    aRun({ day: '2027-01-01', score: 0 }),
    aRun({ day: '2027-01-02', score: 9 }),
    aRun({ day: '2027-01-02', score: 4 }),
    aRun({ day: '2027-01-02', score: 50, isSlow: true }),
  ];
  expect(
    ['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => bestOfDay(runs, day)?.score),
  ).toEqual([0, 9, undefined]);
});

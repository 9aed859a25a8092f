import { expect, it } from 'vitest';
import { headToHeads } from '../../../src/app/profile/head-to-head';
import { aRun, SUSPENDED } from '../../support/records';

const against = (name: string | undefined, target: number, score: number, changes = {}) =>
  aRun({ score, challenge: { score: target, rulesVersion: 1, name }, ...changes });

it('counts a challenge once, by its best try', () => {
  const tries = [against('Ann', 100, 20), against('Ann', 100, 140), against('Ann', 100, 60)];
  expect(headToHeads(tries)).toEqual([{ name: 'Ann', won: 1, drawn: 0, lost: 0 }]);
});

it('keeps a tally for each name over all games, the latest friend first', () => {
  const runs = [
    against('Ann', 100, 140),
    against('Ann', 200, 200),
    against('Ann', 100, 0, { game: 'breakout' }),
    against('__proto__', 100, 0, { savedAt: 2000 }),
  ];
  expect(headToHeads(runs)).toEqual([
    { name: '__proto__', won: 0, drawn: 0, lost: 1 },
    { name: 'Ann', won: 1, drawn: 1, lost: 1 },
  ]);
});

it('leaves out unfinished runs, and challenges from nobody', () => {
  const runs = [aRun(), against(undefined, 100, 140), against('Ann', 100, 20, SUSPENDED)];
  expect(headToHeads(runs)).toEqual([]);
});

it.each([{ isSlow: true }, { rulesVersion: 2 }])('leaves out a try with %j', (changes) => {
  const tries = [against('Ann', 100, 140, changes), against('Ann', 100, 60)];
  expect(headToHeads(tries)).toEqual([{ name: 'Ann', won: 0, drawn: 0, lost: 1 }]);
});

it("counts a slowed try when the friend's run was slowed too", () => {
  const run = against('Ann', 100, 140, { isSlow: true, isSlowFixed: true });
  expect(headToHeads([run])).toEqual([{ name: 'Ann', won: 1, drawn: 0, lost: 0 }]);
});

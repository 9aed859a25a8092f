import { expect, it } from 'vitest';
import { levelProgress, nextLevel, progressStats } from '../../../src/app/profile/campaign';
import { aRun } from '../../support/records';

const level = (id: string) => ({ name: () => id, starsStat: id });
const campaign = {
  sets: [{ levels: ['a', 'b'].map(level) }, { levels: ['c', 'd', 'e'].map(level) }],
  progressStats: ['furthest'],
};
const runsWith = (...stats) => stats.map((each) => aRun({ stats: each }));
const openLevels = (runs) =>
  levelProgress(campaign, runs)
    .filter(({ isOpen }) => isOpen)
    .map(({ number }) => number);

it('keeps the best stars of each level', () => {
  const levels = levelProgress(campaign, runsWith({ a: 1 }, { a: 3 }, { a: 2, d: 2 }));
  expect(levels.map(({ stars }) => stars)).toEqual([3, 0, 0, 2, 0]);
});

it('opens the first level, any with a star, and the one after it, across sets', () => {
  expect(openLevels([])).toEqual([1]);
  expect(openLevels(runsWith({ a: 1, b: 1 }))).toEqual([1, 2, 3]);
  expect(openLevels(runsWith({ d: 2 }))).toEqual([1, 4, 5]);
});

it('goes on to the first level without a star, or stays when there is none', () => {
  const runs = runsWith({ a: 1, c: 1, e: 1 });
  expect([1, 2, 3, 5].map((from) => nextLevel(campaign, runs, from))).toEqual([2, 2, 4, 5]);
});

it('lists every stat that tells of progress', () => {
  expect(progressStats(campaign)).toEqual(['a', 'b', 'c', 'd', 'e', 'furthest']);
});

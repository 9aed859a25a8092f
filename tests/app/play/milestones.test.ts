import { expect, it } from 'vitest';
import { Milestones } from '../../../src/app/play/milestones';
import { aRun } from '../../support/records';

const ACHIEVEMENTS = [
  { name: () => 'Ten in all', stat: 'hits', over: 'total', goal: 10 },
  { name: () => 'Eight at once', stat: 'hits', over: 'best', goal: 8 },
];
const CHALLENGE = { challenge: { score: 150, rulesVersion: 1 } };

function watch(runs, recordChanges = {}, planChanges = {}, storage = { hasLoaded: true }) {
  const record = aRun({ id: 'now', score: 0, ...recordChanges });
  const plan = {
    game: { career: { achievements: ACHIEVEMENTS } },
    mode: { id: 'ladder', rulesVersion: 1, ranking: { kind: 'scores' }, options: [] },
    record,
    isSlow: false,
    isStored: true,
    ...planChanges,
  };
  const said = [];
  const milestones = new Milestones(
    plan,
    () => (storage.hasLoaded ? [...runs, record] : undefined),
    (words) => said.push(words),
  );
  return {
    milestones,
    /** Each returns what was celebrated since the last. */
    score: (score: number) => (milestones.checkScore(score), said.splice(0)),
    hits: (hits: number) => (milestones.checkStats({ ...record, stats: { hits } }), said.splice(0)),
  };
}

it('celebrates passing the best score and a challenge once each, and not equalling them', () => {
  const { score } = watch([aRun({ score: 200 })], CHALLENGE);
  expect([150, 151, 200, 201, 999].map(score)).toEqual([
    [],
    ['Challenge beaten!'],
    [],
    ['New best!'],
    [],
  ]);
});

it('celebrates both when one hit passes both', () => {
  expect(watch([aRun()], CHALLENGE).score(999)).toEqual(['New best!', 'Challenge beaten!']);
});

it.each([{ isSlow: true }, { rulesVersion: 2 }, { mode: 'match' }])(
  'has no best to pass in a score with %j',
  (changes) => {
    expect(watch([aRun(changes)]).score(999)).toEqual([]);
  },
);

it('compares a slowed run with slowed scores', () => {
  const runs = [aRun({ score: 900 }), aRun({ id: 'b', isSlow: true })];
  expect(watch(runs, {}, { isSlow: true }).score(101)).toEqual(['New best!']);
});

it('does not celebrate again what a resumed run had passed or earned', () => {
  const { score, hits } = watch([aRun()], { ...CHALLENGE, score: 160, stats: { hits: 10 } });
  expect([score(170), hits(11)]).toEqual([[], []]);
});

it('earns each achievement once, adding other runs to a total and not to a best', () => {
  const { milestones, hits } = watch([aRun({ stats: { hits: 6 } })], { stats: { hits: 2 } });
  expect([3, 4, 7, 8, 9].map(hits)).toEqual([
    [],
    ['Earned: Ten in all'],
    [],
    ['Earned: Eight at once'],
    [],
  ]);
  expect(milestones.earned).toEqual(ACHIEVEMENTS);
});

it('gives a run that is not stored no best and no achievement', () => {
  const { score, hits } = watch([aRun()], {}, { isStored: false });
  expect([score(999), hits(99)]).toEqual([[], []]);
});

it('waits for storage that answers late, and then celebrates only what is new', () => {
  const storage = { hasLoaded: false };
  const { score, hits } = watch([aRun({ stats: { hits: 8 } })], {}, {}, storage);
  expect([score(101), hits(8)]).toEqual([[], []]);
  storage.hasLoaded = true;
  expect([score(102), hits(8)]).toEqual([['New best!'], ['Earned: Ten in all']]);
});

it('celebrates each medal once, and none that a resumed run had', () => {
  const [bronze, silver, gold] = [10, 20, 30];
  const game = { career: { achievements: [], daily: { targets: () => [bronze, silver, gold] } } };
  const mode = { isDaily: true, ranking: { kind: 'unranked' } };
  const { score } = watch([], { score: bronze }, { game, mode });
  expect([silver - 1, silver, silver, gold].map(score)).toEqual([
    [],
    ['Silver medal!'],
    [],
    ['Gold medal!'],
  ]);
});

import { expect, it } from 'vitest';
import {
  bestScores,
  choiceLabels,
  comparableRuns,
  lastPlayedMode,
  lifetimeFigures,
} from '../../../src/app/profile/scores';
import { DIFFICULTY_OPTION } from '../../../src/contract/builders';
import { listing } from '../../../src/games/pong/listing';
import { aRun, SUSPENDED } from '../../support/records';

const modeNamed = (id: string) => listing.modes.find((mode) => mode.id === id);
const ladder = { ...modeNamed('ladder'), rulesVersion: 2, options: [DIFFICULTY_OPTION] };
const RUNS = [
  { score: 1 },
  { score: 2, options: { difficulty: 'normal' } },
  { score: 3, isSlow: true },
  { score: 4, rulesVersion: 1 },
  { score: 5, rulesVersion: 3 },
  { score: 6, options: { difficulty: 'fierce' } },
  { score: 7, mode: 'versus' },
  { score: 8, ...SUSPENDED },
].map((changes) => aRun({ rulesVersion: 2, ...changes }));

it.each([
  [{}, [2, 1]],
  [{ isSlow: true }, [3]],
  [{ rulesVersion: 1 }, [4]],
  [{ rulesVersion: 3 }, [5]],
  [{ options: { difficulty: 'fierce' } }, [6]],
])('ranks the table %j apart', (table, scores) => {
  expect(bestScores(RUNS, ladder, table).map(({ score }) => score)).toEqual(scores);
});

it('has no table for a mode that keeps a tally', () => {
  expect(bestScores(RUNS, { ...modeNamed('versus'), rulesVersion: 2 })).toEqual([]);
});

it("names a match's level beside its score", () => {
  expect(choiceLabels(modeNamed('match'), aRun({ options: { level: 'hard' } }))).toEqual(['Hard']);
  expect(choiceLabels(modeNamed('ladder'), aRun({ options: { perk: 'none' } }))).toEqual([]);
});

it('writes lifetime figures as totals, bests and shares', () => {
  const runs = [
    aRun({ stats: { hits: 900, shots: 1000 } }),
    aRun({ stats: { hits: 600, shots: 1000 } }),
  ];
  const statistics = [
    { over: 'total' },
    { over: 'best' },
    { over: 'total', percentOf: 'shots' },
  ].map((each) => ({ label: () => 'Hits', stat: 'hits', ...each }));
  expect(lifetimeFigures(statistics, runs).map(({ value }) => value)).toEqual([
    '1,500',
    '900',
    '75%',
  ]);
});

it('offers the mode that was played last, or else the default', () => {
  const runs = [aRun({ mode: 'match', savedAt: 2 }), aRun({ mode: 'versus', savedAt: 1 })];
  expect(lastPlayedMode(listing, listing.modes, runs).id).toBe('match');
  expect(lastPlayedMode(listing, listing.modes, []).id).toBe('ladder');
});

it('runs with any extra changed share a table apart from plain ones, and their rows say which', () => {
  const match = modeNamed('match');
  const run = (score: number, options) =>
    aRun({ mode: 'match', rulesVersion: match.rulesVersion, score, options });
  const runs = [
    run(10, { level: 'easy', court: 'plain' }),
    run(20, { level: 'hard', court: 'ice', party: 'on' }),
    run(30, { twist: 'fog' }),
  ];
  expect(bestScores(runs, match).map(({ score }) => score)).toEqual([10]);
  expect(bestScores(runs, match, runs[1]).map(({ score }) => score)).toEqual([30, 20]);
  expect(runs.map((each) => choiceLabels(match, each))).toEqual([
    ['Easy'],
    ['Hard', 'Pickups: Party', 'Court: Ice'],
    ['Medium', 'Twist: Fog'],
  ]);
});

it("charts only runs with the latest one's difficulty and the present rules, slowed or not", () => {
  const fierce = { options: { difficulty: 'fierce' } };
  const runs = [
    fierce,
    { options: { difficulty: 'relaxed' } },
    { ...fierce, isSlow: true },
    fierce,
    { ...fierce, rulesVersion: 1 },
    SUSPENDED,
  ].map((changes, savedAt) => aRun({ rulesVersion: 2, savedAt, ...changes }));
  expect(comparableRuns(runs, ladder).map(({ savedAt }) => savedAt)).toEqual([0, 2, 3]);
});

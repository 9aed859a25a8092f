// The daily's figures in docs/evade.md: `npm run tune -- evade/daily`.
import { expect, test } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { BEGINNER, createBot, PRACTISED } from '../../../src/games/evade/bot';
import { TWIST_IDS } from '../../../src/games/evade/content/twists';
import { daily } from '../../../src/games/evade/daily';
import { fly, HELD_TURNS, holding, seedsOf, startDaily } from './support';

/** Tune with `YEAR=2026`, so that the reported dates stay unseen. */
const SEEDS = seedsOf(Number(process.env.YEAR ?? 2027));

/** The percentages of runs that earn at least bronze, silver and gold. */
const sharesOf = (runs) =>
  [1, 2, 3].map((least) =>
    Math.round((100 * runs.filter(({ medal }) => medal >= least).length) / runs.length),
  );

function playYear(createPilot: (seed: number) => object) {
  return SEEDS.map((seed) => {
    const state = startDaily(seed);
    fly(state, 200, createPilot(seed));
    const medal = medalFor(state.score, daily.targets(seed));
    return { twist: state.twist, seconds: state.counts.seconds, medal };
  });
}

function report(name: string, runs) {
  const seconds = runs.map((run) => run.seconds).toSorted((a, b) => a - b)[runs.length >> 1];
  console.log(`${name}: ${sharesOf(runs).join(' / ')}%, a median of ${seconds} s`);
  for (const id of TWIST_IDS) {
    console.log(`  ${id}: ${sharesOf(runs.filter(({ twist }) => twist === id)).join(' / ')}%`);
  }
  return sharesOf(runs);
}

test('the practised bot nearly always earns bronze, silver half the time, and seldom gold', () => {
  const [bronze, silver, gold] = report(
    'practised',
    playYear((seed) => createBot(seed, PRACTISED)),
  );
  expect.soft(bronze).toBeGreaterThanOrEqual(90);
  expect.soft(Math.abs(silver - 50)).toBeLessThanOrEqual(10);
  expect.soft(gold).toBeGreaterThanOrEqual(5);
  expect.soft(gold).toBeLessThanOrEqual(20);
});

test('bronze is within a beginner’s reach', () => {
  const [bronze] = report(
    'beginner',
    playYear((seed) => createBot(seed, BEGINNER)),
  );
  expect(bronze).toBeGreaterThanOrEqual(25);
});

test.each(HELD_TURNS)('holding a turn of %d earns no medal', (turn) => {
  expect(playYear(() => holding(turn)).filter(({ medal }) => medal > 0)).toEqual([]);
});

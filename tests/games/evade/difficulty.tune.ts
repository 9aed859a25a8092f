// The figures in docs/evade.md: `npm run tune -- evade/difficulty`.
import { expect, test } from 'vitest';
import { BEGINNER, createBot, PRACTISED } from '../../../src/games/evade/bot';
import { PLANE_IDS } from '../../../src/games/evade/content/planes';
import { fly, holding, start } from './support';

/** Tune with `FIRST_SEED=1`, so that the reported seeds stay unseen. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 10_000);
const RUNS = Number(process.env.RUNS ?? 100);

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function measure(name: string, options: object, createPilot: (seed: number) => object) {
  const runs = Array.from({ length: RUNS }, (_, index) => {
    const state = start(FIRST_SEED + index, options);
    fly(state, 200, createPilot(FIRST_SEED + index));
    return state;
  });
  const seconds = median(runs.map(({ counts }) => counts.seconds));
  const score = median(runs.map((run) => run.score));
  const meanScore = Math.round(runs.reduce((sum, run) => sum + run.score, 0) / RUNS);
  const crashed = median(runs.map(({ counts }) => counts.crashed));
  const wins = Math.round((100 * runs.filter(({ hasWon }) => hasWon).length) / RUNS);
  console.log(
    `${name.padEnd(20)} ${seconds} s, score ${score} (mean ${meanScore}), ${crashed} crashed, ${wins}% won`,
  );
  return { seconds, score };
}

/** Flying straight, or in circles from wide to tight. */
function expectIdlingToFail(options: object, honestScore: number) {
  for (const turn of [0, 0.15, 0.3, 0.6, 1]) {
    const { score } = measure(`  holding ${turn}`, options, () => holding(turn));
    expect.soft(score).toBeLessThan(honestScore / 5);
  }
}

const practised = (seed: number) => createBot(seed, PRACTISED);
const beginner = (seed: number) => createBot(seed, BEGINNER);

test.each(PLANE_IDS)('the practised bot lasts 60–120 s in the %s', (plane) => {
  const honest = measure(`practised ${plane}`, { plane }, practised);
  expect.soft(honest.seconds).toBeGreaterThanOrEqual(60);
  expect.soft(honest.seconds).toBeLessThanOrEqual(120);
  expectIdlingToFail({ plane }, honest.score);
});

test('the beginner lasts 45 s on Relaxed', () => {
  measure('beginner normal', {}, beginner);
  const options = { difficulty: 'relaxed' };
  const honest = measure('beginner relaxed', options, beginner);
  expect(honest.seconds).toBeGreaterThanOrEqual(45);
  expectIdlingToFail(options, honest.score);
});

test('Fierce is shorter than Relaxed', () => {
  const [relaxed, fierce] = ['relaxed', 'fierce'].map(
    (difficulty) => measure(`practised ${difficulty}`, { difficulty }, practised).seconds,
  );
  expect(fierce).toBeLessThan(relaxed);
});

// The figures in docs/asteroids.md. The game was tuned on lower seeds than these.
import { expect, test } from 'vitest';
import { BEGINNER, PRACTISED } from '../../../src/games/asteroids/bot';
import { MODEL_IDS } from '../../../src/games/asteroids/content/ships';
import { UPGRADE_IDS } from '../../../src/games/asteroids/content/upgrades';
import { SCHEMES } from '../../../src/games/asteroids/schemes';
import { HELD_INPUTS, playOut, rounded, summarise } from './measure';

const FIRST_SEED = 50_000;
const SCHEME_SEEDS = 200;
const SEEDS = 80;
const FEW_SEEDS = 21;

const played = new Map();

/** Plays each named setup only once, however many figures come from it. */
function runsOf(name: string, setup = {}, seeds = SEEDS) {
  if (!played.has(name)) {
    const runs = Array.from({ length: seeds }, (_, index) => playOut(FIRST_SEED + index, setup));
    played.set(name, runs);
    console.log(name, JSON.stringify(summarise(runs)));
  }
  return played.get(name);
}

const withScheme = (scheme) => runsOf(scheme, { skill: { ...PRACTISED, scheme } }, SCHEME_SEEDS);
const withShip = (ship) =>
  ship === 'dart' ? withScheme('twin') : runsOf(ship, { options: { ship } });

test.each(SCHEMES)('the practised bot meets the goals for Normal with the %s scheme', (scheme) => {
  const row = summarise(withScheme(scheme));
  expect.soft(row.minutes).toSatisfy((minutes) => minutes >= 5 && minutes <= 9);
  expect.soft(row.winPercent).toSatisfy((percent) => percent >= 5 && percent <= 15);
  expect.soft(row.mostLost).toBeLessThanOrEqual(7);
  expect.soft(row.sparsePercent).toBeLessThan(15);
  expect.soft(row.mostStale).toBeLessThanOrEqual(60);
});

test('the beginner lasts three minutes on Relaxed', () => {
  const runs = runsOf(
    'beginner',
    { skill: BEGINNER, options: { difficulty: 'relaxed' } },
    FEW_SEEDS,
  );
  expect(summarise(runs).minutes).toBeGreaterThanOrEqual(3);
});

test('sitting still and spinning scores under a fifth of honest play', () => {
  const { score } = summarise(runsOf('spinning', { held: HELD_INPUTS.spinning }, FEW_SEEDS));
  expect(score).toBeLessThan(summarise(withScheme('twin')).score / 5);
});

test("the ships' median runs are within 20% of each other", () => {
  const minutes = MODEL_IDS.map((ship) => summarise(withShip(ship)).minutes);
  expect(Math.max(...minutes) / Math.min(...minutes)).toBeLessThanOrEqual(1.2);
});

test('no upgrade is in over half of the best builds: the top fifth by score, of every scheme and ship', () => {
  const runs = [...SCHEMES.flatMap(withScheme), ...MODEL_IDS.slice(1).flatMap(withShip)];
  const best = runs.toSorted((a, b) => b.state.score - a.state.score).slice(0, runs.length / 5);
  const percents = UPGRADE_IDS.map((id) => {
    const holders = best.filter(({ state }) =>
      state.ships[0].upgrades.some((held) => held.id === id),
    );
    return [id, rounded((100 * holders.length) / best.length)];
  });
  console.log(JSON.stringify(percents.toSorted((a, b) => b[1] - a[1])));
  expect(percents.filter(([, percent]) => percent > 50)).toEqual([]);
});

test('Fierce is seldom won, and its runs are shorter than Normal’s', () => {
  const fierce = summarise(runsOf('fierce', { options: { difficulty: 'fierce' } }));
  expect.soft(fierce.winPercent).toBeLessThan(5);
  expect.soft(fierce.minutes).toBeLessThan(summarise(withScheme('twin')).minutes);
  expect.soft(fierce.unfinished).toBe(0);
});

test.each([
  ['Classic mode', { mode: 'classic' }],
  ['Co-op', { mode: 'coop', skill: { ...PRACTISED, scheme: 'thumb' } }],
])('runs end in %s', (name, setup) => {
  expect(summarise(runsOf(name, setup, FEW_SEEDS)).unfinished).toBe(0);
});

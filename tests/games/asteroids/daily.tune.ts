// The daily's figures in docs/asteroids.md: `npm run tune -- asteroids/daily`.
import { expect, test } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { BEGINNER } from '../../../src/games/asteroids/bot';
import { daily } from '../../../src/games/asteroids/daily';
import { expectPractisedShares, reportMedals, YEAR_SEEDS } from '../../support/dailies';
import { HELD_INPUTS, playOut } from './measure';

const MORE_ATTEMPTS = [1, 2, 3, 4];
const GOLD = 3;

function playDay(seed: number, setup = {}) {
  const { twist, tick, score } = playOut(seed, { mode: 'daily', ...setup }).state;
  const medal = medalFor(score, daily.targets(seed));
  return { seed, twist, seconds: tick / TICKS_PER_SECOND, medal };
}

const playYear = (setup = {}) => YEAR_SEEDS.map((seed) => playDay(seed, setup));

let practisedRuns: ReturnType<typeof playYear> | undefined;
const practisedYear = () => (practisedRuns ??= playYear());

test('the practised bot nearly always earns bronze, silver half the time, and seldom gold', () => {
  expectPractisedShares(reportMedals('practised', practisedYear()));
});

test.each([
  ['hopeless, with no medal', 0],
  ['free, with gold', GOLD],
])('no date is %s in each of five attempts', (_, medal) => {
  const alwaysSo = practisedYear()
    .filter((run) => run.medal === medal)
    .filter(({ seed }) =>
      MORE_ATTEMPTS.every((attempt) => playDay(seed, { attempt }).medal === medal),
    );
  expect(alwaysSo).toEqual([]);
});

test('bronze is within a beginner’s reach', () => {
  const [bronze] = reportMedals('beginner', playYear({ skill: BEGINNER }));
  expect(bronze).toBeGreaterThanOrEqual(25);
});

test.each(Object.entries(HELD_INPUTS))('holding one input (%s) earns no medal', (_, held) => {
  expect(playYear({ held }).filter(({ medal }) => medal > 0)).toEqual([]);
});

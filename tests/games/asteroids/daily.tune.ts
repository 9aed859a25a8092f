// The daily's figures in docs/asteroids.md: `npm run tune -- asteroids/daily`.
import { expect, test } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { BEGINNER } from '../../../src/games/asteroids/bot';
import { daily } from '../../../src/games/asteroids/daily';
import { expectPractisedShares, reportMedals, YEAR_SEEDS } from '../../support/dailies';
import { HELD_INPUTS, playOut } from './measure';

function playYear(setup = {}) {
  return YEAR_SEEDS.map((seed) => {
    const { twist, tick, score } = playOut(seed, { mode: 'daily', ...setup }).state;
    return { twist, seconds: tick / TICKS_PER_SECOND, medal: medalFor(score, daily.targets(seed)) };
  });
}

test('the practised bot nearly always earns bronze, silver half the time, and seldom gold', () => {
  expectPractisedShares(reportMedals('practised', playYear()));
});

test('bronze is within a beginner’s reach', () => {
  const [bronze] = reportMedals('beginner', playYear({ skill: BEGINNER }));
  expect(bronze).toBeGreaterThanOrEqual(25);
});

test.each(Object.entries(HELD_INPUTS))('holding one input (%s) earns no medal', (_, held) => {
  expect(playYear({ held }).filter(({ medal }) => medal > 0)).toEqual([]);
});

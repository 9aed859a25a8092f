// The daily's figures in docs/evade.md: `npm run tune -- evade/daily`.
import { expect, test } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { BEGINNER, createBot, PRACTISED } from '../../../src/games/evade/bot';
import { daily } from '../../../src/games/evade/daily';
import { expectPractisedShares, reportMedals, YEAR_SEEDS } from '../../support/dailies';
import { fly, HELD_TURNS, holding, startDaily } from './support';

function playYear(createPilot: (seed: number) => object) {
  return YEAR_SEEDS.map((seed) => {
    const state = startDaily(seed);
    fly(state, 200, createPilot(seed));
    const medal = medalFor(state.score, daily.targets(seed));
    return { twist: state.twist, seconds: state.counts.seconds, medal };
  });
}

test('the practised bot nearly always earns bronze, silver half the time, and seldom gold', () => {
  const runs = playYear((seed) => createBot(seed, PRACTISED));
  expectPractisedShares(reportMedals('practised', runs));
});

test('bronze is within a beginner’s reach', () => {
  const [bronze] = reportMedals(
    'beginner',
    playYear((seed) => createBot(seed, BEGINNER)),
  );
  expect(bronze).toBeGreaterThanOrEqual(25);
});

test.each(HELD_TURNS)('holding a turn of %d earns no medal', (turn) => {
  expect(playYear(() => holding(turn)).filter(({ medal }) => medal > 0)).toEqual([]);
});

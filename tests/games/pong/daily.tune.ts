// The daily's figures in docs/pong.md: `npm run tune -- pong/daily`.
import { expect, test } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { BEGINNER, createBot, PRACTISED } from '../../../src/games/pong/bot';
import { DAILY_IDS } from '../../../src/games/pong/content/daily';
import { daily } from '../../../src/games/pong/daily';
import { expectPractisedShares, reportMedals, sharesOf, YEAR_SEEDS } from '../../support/dailies';
import { HELD_PUSHES, holding, playOut, start } from './support';

function playYear(createPlayer: (seed: number) => object) {
  return YEAR_SEEDS.map((seed) => {
    const state = playOut(start('daily', { seed }), createPlayer(seed));
    const seconds = Math.round(state.playedTicks / TICKS_PER_SECOND);
    return { twist: state.daily, seconds, medal: medalFor(state.score, daily.targets(seed)) };
  });
}

/** A twist has only 36 days in a year, which is too few to judge its gold by. */
const TRIES = [0, 1, 2, 3];

test('the practised bot nearly always earns bronze, silver half the time, and seldom gold', () => {
  const runs = TRIES.flatMap((each) =>
    playYear((seed) => createBot(seed + each * 10_000, PRACTISED)),
  );
  expectPractisedShares(reportMedals('practised', runs));
  for (const id of DAILY_IDS)
    expectPractisedShares(sharesOf(runs.filter(({ twist }) => twist === id)));
});

test('bronze is within a beginner’s reach', () => {
  const runs = playYear((seed) => createBot(seed, BEGINNER));
  expect(reportMedals('beginner', runs)[0]).toBeGreaterThanOrEqual(25);
});

test.each(HELD_PUSHES)('holding a push of %d earns no medal', (push) => {
  expect(playYear(() => holding(push)).filter(({ medal }) => medal > 0)).toEqual([]);
});

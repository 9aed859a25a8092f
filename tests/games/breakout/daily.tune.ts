// The daily's figures in docs/breakout.md: `npm run tune -- breakout/daily`.
import { expect, it } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { BEGINNER, PRACTISED, type Skill } from '../../../src/games/breakout/bot';
import { daily } from '../../../src/games/breakout/daily';
import { expectPractisedShares, reportMedals, YEAR_SEEDS } from '../../support/dailies';
import { createRun, HELD_INPUTS, playHolding, playRun } from './runs';

const playYear = (skill: Skill) =>
  YEAR_SEEDS.map((seed) => {
    const state = createRun('daily', 'normal', seed);
    const { score, minutes } = playRun(state, skill);
    return {
      twist: state.twist,
      seconds: minutes * 60,
      medal: medalFor(score, daily.targets(seed)),
    };
  });

it('gives the practised bot bronze nearly always, silver half the time, and seldom gold', () => {
  expectPractisedShares(reportMedals('practised', playYear(PRACTISED)));
});

it('has bronze within a beginner’s reach', () => {
  const [bronze] = reportMedals('beginner', playYear(BEGINNER));
  expect(bronze).toBeGreaterThanOrEqual(25);
});

it.each(HELD_INPUTS)('gives no medal for holding %j', (input) => {
  const earnsMedal = (seed: number) =>
    playHolding(createRun('daily', 'normal', seed), input).score >= daily.targets(seed)[0];
  expect(YEAR_SEEDS.filter(earnsMedal)).toEqual([]);
});

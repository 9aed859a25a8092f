// The daily's figures in docs/breakout.md: `npm run tune -- breakout/daily`.
import { beforeAll, describe, expect, it } from 'vitest';
import { medalFor } from '../../../src/app/profile/medals';
import { BEGINNER, PRACTISED, type Skill } from '../../../src/games/breakout/bot';
import { TWIST_IDS } from '../../../src/games/breakout/content/twists';
import { daily } from '../../../src/games/breakout/daily';
import { expectPractisedShares, reportMedals, YEAR_SEEDS } from '../../support/dailies';
import { createRun, HELD_INPUTS, playHolding, playRun } from './runs';
import { expectBetween, mean } from './support';

const SILVER = 2;
/** A year has about 33 dates of each twist: too few to judge one by a single try. */
const TRIES = 4;
const MAX_TRIES = 50;

function play(seed: number, skill: Skill, attempt = 0) {
  const state = createRun('daily', 'normal', seed);
  const { score, minutes } = playRun(state, skill, { botSeed: seed * 100 + attempt });
  const medal = medalFor(score, daily.targets(seed));
  return { seed, twist: state.twist, seconds: minutes * 60, medal };
}

describe('the practised bot', () => {
  let runs: ReturnType<typeof play>[];

  beforeAll(() => {
    runs = YEAR_SEEDS.flatMap((seed) =>
      Array.from({ length: TRIES }, (_, attempt) => play(seed, PRACTISED, attempt)),
    );
  }, 0);

  it('earns bronze nearly always, silver half the time, and seldom gold', () => {
    expectPractisedShares(reportMedals('practised', runs));
  });

  it.each(TWIST_IDS)('does about as well on %s as on the rest', (id) => {
    const medals = runs.filter(({ twist }) => twist === id).map(({ medal }) => medal);
    const [bronze, silver, gold] = [1, 2, 3].map(
      (least) => 100 * mean(medals.map((medal) => Number(medal >= least))),
    );
    expect.soft(bronze).toBeGreaterThanOrEqual(90);
    expectBetween(silver, 35, 65);
    expectBetween(gold, 3, 25);
  });

  it('both earns and misses silver on every date', () => {
    function triesToSeeBoth(seed: number) {
      const tries = runs.filter((run) => run.seed === seed);
      while (new Set(tries.map(({ medal }) => medal >= SILVER)).size < 2) {
        if (tries.length === MAX_TRIES) return Infinity;
        tries.push(play(seed, PRACTISED, tries.length));
      }
      return tries.length;
    }
    const tries = YEAR_SEEDS.map(triesToSeeBoth);
    console.log(`The most tries that a date took to show both: ${Math.max(...tries)}`);
    expect(YEAR_SEEDS.filter((_, day) => tries[day] === Infinity)).toEqual([]);
  });
});

it('has bronze within a beginner’s reach', () => {
  const runs = YEAR_SEEDS.map((seed) => play(seed, BEGINNER));
  const [bronze] = reportMedals('beginner', runs);
  expect(bronze).toBeGreaterThanOrEqual(25);
});

it.each(HELD_INPUTS)('gives no medal for holding %j', (input) => {
  const earnsMedal = (seed: number) =>
    playHolding(createRun('daily', 'normal', seed), input).score >= daily.targets(seed)[0];
  expect(YEAR_SEEDS.filter(earnsMedal)).toEqual([]);
});

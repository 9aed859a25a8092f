// The figures in docs/breakout.md: `npm run tune -- breakout/difficulty`. The game was tuned on other seeds.
import { expect, it } from 'vitest';
import { TICK_SECONDS } from '../../../src/engine/sim/time';
import { BEGINNER, PRACTISED } from '../../../src/games/breakout/bot';
import { CAMPAIGN } from '../../../src/games/breakout/content/campaign';
import { PERK_IDS, type PerkId } from '../../../src/games/breakout/content/perks';
import { createRun, followBuild, pickWell, playRun } from './runs';
import { expectBetween, mean, median, playLevel, SCREENS, start } from './support';

const FIRST_SEED = 40_000;
const FIRST_ENDLESS_SEED = 50_000;

/** Each is two pairs and one more perk. Every perk is in exactly one. */
const BUILDS: PerkId[][] = [
  ['volatile', 'salvage', 'gunner', 'hunter', 'miner'],
  ['loft', 'drill', 'sprinter', 'overdrive', 'calm'],
  ['twin', 'flock', 'statue', 'bullseye', 'lasting'],
  ['painter', 'catcher', 'needle', 'momentum', 'slayer'],
  ['banker', 'razor', 'bowl', 'broad', 'medic'],
  ['prism', 'spark', 'greed', 'net', 'lucky'],
  ['smash', 'puppeteer', 'fever', 'ember', 'monk'],
  ['tightrope', 'sniper', 'cellar', 'compass', 'magnet'],
];

type Runs = ReturnType<typeof playRun>[];

const round = (value: number) => Number(value.toFixed(2));
const overSeeds = <Result>(count: number, play: (seed: number) => Result, first = FIRST_SEED) =>
  Array.from({ length: count }, (_, index) => play(first + index));
const endless = (count: number, difficulty: string, picker?) =>
  overSeeds(
    count,
    (seed) => playRun(createRun('endless', difficulty, seed), PRACTISED, { picker }),
    FIRST_ENDLESS_SEED,
  );

function report(name: string, runs: Runs) {
  const figures = {
    wins: round(mean(runs.map(({ hasWon }) => Number(hasWon)))),
    minutes: round(median(runs.map(({ minutes }) => minutes))),
    firstLoss: round(median(runs.map(({ firstLossMinutes }) => firstLossMinutes))),
    levels: median(runs.map(({ levels }) => levels)),
    score: Math.round(mean(runs.map(({ score }) => score))),
  };
  console.log(name, JSON.stringify(figures));
  return figures;
}

it.each(Object.entries(SCREENS))('is cleared in good time on a %s', (name, screen) => {
  const levels = CAMPAIGN.map(({ number }) =>
    playLevel(start('campaign', number, FIRST_SEED + number, screen), PRACTISED),
  );
  const seconds = levels.map(({ ticks }) => Math.round(ticks * TICK_SECONDS));
  const figures = {
    uncleared: levels.filter(({ isCleared }) => !isCleared).length,
    seconds: median(seconds),
    longest: Math.max(...seconds),
    losses: round(mean(levels.map(({ losses }) => losses))),
    threeStars: round(mean(levels.map(({ stars }) => Number(stars === 3)))),
  };
  console.log(name, JSON.stringify(figures));
  expect(figures.uncleared).toBe(0);
  expectBetween(figures.seconds, 30, 120);
});

it('is a fair fight on Normal, where good picks pay', () => {
  const randomRuns = endless(100, 'normal');
  const random = report('Normal, random picks', randomRuns);
  const goodRuns = endless(100, 'normal', pickWell);
  const good = report('Normal, good picks', goodRuns);
  const best = [...randomRuns, ...goodRuns].toSorted((a, b) => b.score - a.score).slice(0, 20);
  const uses = PERK_IDS.map(
    (id) => [id, best.filter(({ perks }) => perks.includes(id)).length] as const,
  ).toSorted((a, b) => b[1] - a[1]);
  console.log('Perks in the best 20 runs', uses.filter(([, count]) => count > 0).join(' '));
  expectBetween(random.wins, 0.2, 0.4);
  expectBetween(random.minutes, 8, 15);
  expectBetween(random.firstLoss, 3, 6);
  expect.soft(good.score / random.score).toBeGreaterThanOrEqual(1.5);
  expect.soft(uses[0][1]).toBeLessThanOrEqual(best.length / 2);
});

it('takes a first life in the campaign within minutes', () => {
  const runs = overSeeds(40, (seed) =>
    playRun(createRun('campaign', 'normal', seed), PRACTISED, {
      isDone: (state) => state.hasLostLifeInLevel,
    }),
  );
  expectBetween(report('Normal campaign, to the first loss', runs).firstLoss, 3, 6);
});

it('is seldom won on Fierce', () => {
  expect(report('Fierce', endless(40, 'fierce')).wins).toBeLessThan(0.1);
});

it('lets a beginner through five levels on Relaxed', () => {
  const runs = overSeeds(30, (seed) => playRun(createRun('campaign', 'relaxed', seed), BEGINNER));
  expect(report('Relaxed campaign, beginner', runs).levels).toBeGreaterThanOrEqual(5);
});

it('has unlike builds that score alike', () => {
  const scores = BUILDS.map(
    (build) => report(build.join(), endless(24, 'normal', followBuild(build))).score,
  );
  expect(
    scores.filter((score) => score >= Math.max(...scores) * 0.75).length,
  ).toBeGreaterThanOrEqual(4);
});

it('has no perk that changes nothing', () => {
  function resultWith(perk?: PerkId) {
    const runs = overSeeds(2, (seed) => {
      const state = createRun('endless', 'normal', seed, 3);
      if (perk) state.perks[perk] = 2;
      const { score, minutes } = playRun(state, PRACTISED, {
        picker: () => 'skip',
        isDone: ({ level }) => level > 5,
      });
      return [score, minutes, state.lives];
    });
    return JSON.stringify(runs);
  }
  const plain = resultWith();
  const idle = PERK_IDS.filter((perk) => resultWith(perk) === plain);
  console.log('Perks that changed nothing:', idle.join() || 'none');
  expect(idle).toEqual([]);
});

import { expect, test } from 'vitest';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { createBot, PRACTISED, type Skill } from '../../../src/games/asteroids/bot';
import { rules } from '../../../src/games/asteroids/rules';
import { SCHEMES } from '../../../src/games/asteroids/schemes';
import { runTick } from '../../../src/runtime/tick';
import { PHONE, startRun, TABLET } from './support';

const SEEDS = 100;
const LONGEST_TICKS = secondsToTicks(30 * 60);

function playOut(mode: string, seed: number, skill?: Skill, screen = PHONE) {
  const state = startRun(mode, seed, screen);
  const bot = createBot(seed, skill);
  let firstLossSeconds = Infinity;
  while (!state.isOver && state.tick < LONGEST_TICKS) {
    runTick(rules, state, bot.read(state), []);
    if (state.ships.some((ship) => !ship.isFlying)) {
      firstLossSeconds = Math.min(firstLossSeconds, state.tick / TICKS_PER_SECOND);
    }
  }
  return { state, firstLossSeconds, minutes: state.tick / TICKS_PER_SECOND / 60 };
}

function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

function measure(seeds: number, mode: string, skill?: Skill, screen = PHONE) {
  const runs = Array.from({ length: seeds }, (_, seed) => playOut(mode, seed + 1, skill, screen));
  const minutes = runs.map((run) => Number(run.minutes.toFixed(1)));
  return {
    medianMinutes: quantile(minutes, 0.5),
    tenth: quantile(minutes, 0.1),
    ninetieth: quantile(minutes, 0.9),
    medianRound: quantile(
      runs.map((run) => run.state.round),
      0.5,
    ),
    medianScore: quantile(
      runs.map((run) => run.state.score),
      0.5,
    ),
    earlyLosses: runs.filter((run) => run.firstLossSeconds < 15).length,
    unfinished: runs.filter((run) => !run.state.isOver).length,
  };
}

test('the practised bot lasts 2 to 6 minutes with each scheme, and is safe at first', () => {
  const table: Record<string, ReturnType<typeof measure>> = {};
  for (const scheme of SCHEMES) {
    table[`${scheme}, phone`] = measure(SEEDS, 'arcade', { ...PRACTISED, scheme }, PHONE);
    table[`${scheme}, tablet`] = measure(SEEDS, 'arcade', { ...PRACTISED, scheme }, TABLET);
  }
  console.table(table);
  for (const row of Object.values(table)) {
    expect(row.medianMinutes).toBeGreaterThanOrEqual(2);
    expect(row.medianMinutes).toBeLessThanOrEqual(6);
    expect(row.earlyLosses / SEEDS).toBeLessThanOrEqual(0.05);
    expect(row.unfinished).toBe(0);
  }
});

test('runs end in the other modes, and for the bot that players watch', () => {
  const table = {
    'classic mode': measure(SEEDS, 'classic', { ...PRACTISED, scheme: 'twin' }),
    'coop mode': measure(SEEDS, 'coop', { ...PRACTISED, scheme: 'thumb' }),
    'watched bot': measure(SEEDS / 10, 'arcade'),
  };
  console.table(table);
  for (const row of Object.values(table)) expect(row.unfinished).toBe(0);
});

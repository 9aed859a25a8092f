import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { createBot, type Skill } from '../../../src/games/asteroids/bot';
import { rules } from '../../../src/games/asteroids/rules';
import type { Scheme } from '../../../src/games/asteroids/schemes';
import { PHONE, startRun } from './support';

/** Acts 0.25 to 0.5 s after it looks, aims within about 8°, and overlooks half of all dangers. */
export function humanLike(scheme: Scheme): Skill {
  return { scheme, reactionTicks: secondsToTicks(0.25), aimError: 0.14, attention: 0.5 };
}

const LONGEST_TICKS = secondsToTicks(30 * 60);

function playOut(mode: string, seed: number, skill?: Skill, screen = PHONE) {
  const state = startRun(mode, seed, screen);
  const bot = createBot(seed, skill);
  let firstLossSeconds = Infinity;
  while (!state.isOver && state.tick < LONGEST_TICKS) {
    rules.step(state, bot(state), []);
    if (state.ships.some((ship) => !ship.isFlying)) {
      firstLossSeconds = Math.min(firstLossSeconds, state.tick / TICKS_PER_SECOND);
    }
  }
  return { state, firstLossSeconds, minutes: state.tick / TICKS_PER_SECOND / 60 };
}

function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export function measure(seeds: number, mode: string, skill?: Skill, screen = PHONE) {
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

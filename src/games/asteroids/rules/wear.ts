// A round or a boss's phase that drags on is hurried to its end, so that a weak build gets through it
// and sees something new.
import { bossOf } from './bosses';
import type { State } from './state';
import { WEAR } from './tuning';

/** How long the boss's present phase has lasted or, with no boss, the round. */
function fightTicks(state: State): number {
  return bossOf(state)?.ageTicks ?? state.roundTicks;
}

/** Multiplies the damage of every hit. */
export function wearOf(state: State): number {
  return 1 + Math.max(0, fightTicks(state) - WEAR.freshTicks) / WEAR.stepTicks;
}

/** Never in a daily, which gives everyone the same rocks. */
export function cancelLateRocks(state: State): void {
  if (!state.twist && fightTicks(state) >= WEAR.lastRockTicks) state.rocksToCome = 0;
}

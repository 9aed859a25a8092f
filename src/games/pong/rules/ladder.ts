import { at } from '../../../engine/sim/list';
import { RIVAL_IDS, type RivalId } from '../content/opponents';
import type { State } from './state';

/** The rung of the match that is being played, or has just ended. The lowest is 1. */
export function rungOf({ counts, phase, isOver }: State): number {
  return phase === 'break' && !isOver ? counts.wins : counts.wins + 1;
}

/** The ladder has no end: every rung above the last rival is that rival again. */
export function rivalAt(rung: number): RivalId {
  return at(RIVAL_IDS, Math.min(rung, RIVAL_IDS.length) - 1);
}

/** How often the last rival has been beaten before this match. Each time raises its rating and rank. */
export function titlesWon(state: State): number {
  return Math.max(0, rungOf(state) - RIVAL_IDS.length);
}

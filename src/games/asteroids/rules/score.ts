import { MODES } from '../content/modes';
import type { Event } from './events';
import type { State } from './state';
import { LIVES } from './tuning';

export function multiplier(round: number): number {
  return 1 + (round - 1) / 2;
}

export function gainLife(state: State, events: Event[]): void {
  state.lives++;
  events.push({ kind: 'lifeGained' });
}

/** Adds points at this round's rate, and returns what they came to. */
export function awardPoints(state: State, basePoints: number, events: Event[]): number {
  const points = Math.round(basePoints * multiplier(state.round));
  let milestone = Math.floor(state.score / LIVES.pointsForExtra) + 1;
  state.score += points;
  for (
    ;
    MODES[state.mode].hasExtras && milestone * LIVES.pointsForExtra <= state.score;
    milestone++
  ) {
    if (state.livesEarnedInRound >= LIVES.mostExtraInRound) break;
    state.livesEarnedInRound++;
    gainLife(state, events);
  }
  return points;
}

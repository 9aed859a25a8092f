import type { Event } from './events';
import { modified } from './modifiers';
import type { State } from './state';
import { SCORE } from './tuning';

export function comboMultiplier(state: State): number {
  return Math.min(state.combo, SCORE.maxMultiplier);
}

/** Adds points to the score, and returns what they came to after modifiers. */
export function award(state: State, points: number): number {
  const earned = Math.round(points * modified(state, 'pointsScale'));
  state.score += earned;
  return earned;
}

export function expireCombo(state: State, events: Event[]): void {
  if (state.combo === 0 || state.ticksSinceHit < modified(state, 'comboTicks')) return;
  state.combo = 0;
  events.push({ kind: 'comboEnd' });
}

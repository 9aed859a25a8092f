// What a daily match keeps track of, beyond any other match.
import { countDown } from '../../../engine/sim/timers';
import type { Event } from './events';
import type { SeatInput } from './input';
import { startY } from './paddle';
import type { State } from './state';
import { DAILY } from './tuning';

/** The points that win the match are split into parts, each of which gets a mark. */
export function partsWon({ points, pointsToWin }: State): number {
  return Math.floor((points[0] * DAILY.partCount) / pointsToWin);
}

/** Call when the person loses a point. */
export function noteConceded(state: State): void {
  const part = partsWon(state);
  if (state.mode === 'daily' && !state.concededParts.includes(part)) state.concededParts.push(part);
}

/** Call after the person's paddle has moved. Pushing it against a wall is no move. */
export function noteMove(state: State, { drag, push }: SeatInput, events: Event[]): void {
  const [paddle] = state.paddles;
  const couldScore = canScore(state);
  const hasMoved = (drag !== 0 || push !== 0) && paddle.y !== startY(state, paddle);
  state.activeTicks = hasMoved ? DAILY.activeTicks : countDown(state.activeTicks);
  if (canScore(state) !== couldScore) events.push({ kind: 'idleChange' });
}

/** In a daily, a paddle that is left alone scores nothing, as luck could otherwise earn a medal. */
export function canScore({ opponent, mode, activeTicks }: State): boolean {
  return opponent !== null && (mode !== 'daily' || activeTicks > 0);
}

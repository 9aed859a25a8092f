// Charging a smash, and timing the flick that fires it.
import type { Point } from '../../../engine/sim/body';
import { countDown } from '../../../engine/sim/timers';
import { otherSeat, predictY } from './court';
import type { Event } from './events';
import { scaleOf } from './paddle';
import type { Ball, Paddle, State } from './state';
import { SMASH } from './tuning';

export function isCharged(paddle: Paddle): boolean {
  return paddle.charge >= SMASH.fullCharge;
}

/** Whether a return made now would be a smash. */
export function isArmed(paddle: Paddle): boolean {
  return paddle.flickTicks > SMASH.recoveryTicks;
}

/** A smash that is met within this share of the paddle, from its centre, is countered. */
export function counterOffset(paddle: Paddle): number {
  return SMASH.counterOffset * scaleOf(paddle, 'counterWidth');
}

/** Whether a ball that has just been returned will make the other player run. */
export function isWellPlaced(state: State, ball: Ball, { seat }: Paddle): boolean {
  const run = predictY(state.field, ball) - state.paddles[otherSeat(seat)].y;
  return Math.abs(run) >= SMASH.placedDistance;
}

export function addCharge(paddle: Paddle, { x, y }: Point, events: Event[]): void {
  if (isCharged(paddle)) return;
  paddle.charge = Math.min(SMASH.fullCharge, paddle.charge + Math.round(scaleOf(paddle, 'charge')));
  events.push({ kind: 'charge', seat: paddle.seat, x, y });
}

/** A flick that meets no ball costs a moment, and never the charge. */
export function stepFlick(paddle: Paddle, isFlicking: boolean, events: Event[]): void {
  paddle.flickTicks = countDown(paddle.flickTicks);
  if (!isFlicking || !isCharged(paddle) || paddle.flickTicks > 0) return;
  paddle.flickTicks = SMASH.windowTicks + SMASH.recoveryTicks;
  events.push({ kind: 'flick', seat: paddle.seat, x: paddle.x, y: paddle.y });
}

import type { Size } from '../../../engine/sim/body';
import { itemAt, zeroes } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { paddleX } from './court';
import { PROFILES } from './opponents';
import { POWERS, SWING_TICKS, type Paddle, type Power, type Seat, type State } from './state';
import {
  BALL_RADIUS,
  GROWN_SCALE,
  PADDLE_HALF_LENGTH,
  PADDLE_RESIZE_SPEED,
  PADDLE_TOP_SPEED,
  SHRUNK_SCALE,
  WEAR_FROM_RETURNS,
  WORN_AT_RETURNS,
} from './tuning';

export function createPaddle<Own extends Seat>(field: Size, seat: Own): Paddle & { seat: Own } {
  const x = paddleX(field, seat);
  const y = field.height / 2;
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    seat,
    halfLength: PADDLE_HALF_LENGTH,
    recentYs: Array.from({ length: SWING_TICKS }, () => y),
    powerTicks: zeroes(POWERS),
  };
}

/** From a pickup, or as the computer's style. */
export function hasPower({ opponent }: State, paddle: Paddle, power: Power): boolean {
  if (paddle.powerTicks[power] > 0) return true;
  return paddle.seat === 1 && opponent !== null && PROFILES[opponent.style].power === power;
}

/** How far from a paddle's centre a ball's centre can be and still touch it. */
export function strikeReach(paddle: Paddle): number {
  return paddle.halfLength + BALL_RADIUS;
}

/** From 0 to 1: how much of each paddle a long rally has worn away. */
export function wearOf({ rally }: State): number {
  return clamp((rally - WEAR_FROM_RETURNS) / (WORN_AT_RETURNS - WEAR_FROM_RETURNS), 0, 1);
}

export function fullHalfLength(state: State, paddle: Paddle): number {
  const grown = hasPower(state, paddle, 'grow') ? GROWN_SCALE : 1;
  const isShrunk = state.twist === 'narrow' || hasPower(state, paddle, 'shrink');
  return PADDLE_HALF_LENGTH * grown * (isShrunk ? SHRUNK_SCALE : 1) * (1 - wearOf(state));
}

export function keepOnCourt(field: Size, paddle: Paddle, y: number): number {
  return clamp(y, paddle.halfLength, field.height - paddle.halfLength);
}

/** Where a paddle stood before this tick's move. */
export function startY(state: State, paddle: Paddle): number {
  return itemAt(paddle.recentYs, state.tick);
}

/** A paddle's smoothed velocity, in units a second. */
export function swingVelocity(state: State, paddle: Paddle): number {
  const oldestY = itemAt(paddle.recentYs, state.tick + 1);
  return (paddle.y - oldestY) / (SWING_TICKS * TICK_SECONDS);
}

export function movePaddle(state: State, paddle: Paddle, drag: number, push: number): void {
  const { field } = state;
  const resize = PADDLE_RESIZE_SPEED * TICK_SECONDS;
  paddle.halfLength += clamp(fullHalfLength(state, paddle) - paddle.halfLength, -resize, resize);
  paddle.recentYs[state.tick % SWING_TICKS] = paddle.y;
  // A drag is a jump: only the push is drawn between ticks.
  paddle.previousY = keepOnCourt(field, paddle, paddle.y + drag);
  const stride = clamp(push, -1, 1) * PADDLE_TOP_SPEED * TICK_SECONDS;
  paddle.y = keepOnCourt(field, paddle, paddle.previousY + stride);
}

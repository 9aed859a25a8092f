import type { Size } from '../../../engine/sim/body';
import { cycle, zeroes } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { OPPONENTS } from '../content/opponents';
import { POWER_IDS, POWERS, type PowerId } from '../content/powers';
import { paddleX } from './court';
import type { Paddle, Seat, State } from './state';
import { BALL, PADDLE, SWING } from './tuning';
import { twistOf } from './twist';

export function createPaddle<Own extends Seat>(field: Size, seat: Own): Paddle & { seat: Own } {
  const x = paddleX(field, seat);
  const y = field.height / 2;
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    seat,
    halfLength: PADDLE.halfLength,
    recentYs: Array.from({ length: SWING.windowTicks }, () => y),
    powerTicks: zeroes(POWER_IDS),
  };
}

/** From a pickup, or held by an opponent for the whole match. */
export function hasPower({ opponent }: State, paddle: Paddle, power: PowerId): boolean {
  if (paddle.powerTicks[power] > 0) return true;
  return paddle.seat === 1 && opponent !== null && OPPONENTS[opponent.id].power === power;
}

/** How far from a paddle's centre a ball's centre can be and still touch it. */
export function strikeReach(paddle: Paddle): number {
  return paddle.halfLength + BALL.radius;
}

/** From 0 to 1: how much of each paddle a long rally has worn away. */
export function wearOf({ rally }: State): number {
  return clamp(
    (rally - PADDLE.wearFromReturns) / (PADDLE.wornAtReturns - PADDLE.wearFromReturns),
    0,
    1,
  );
}

/** The half length that a paddle is growing or shrinking towards. */
export function fullHalfLength(state: State, paddle: Paddle): number {
  let halfLength = PADDLE.halfLength * twistOf(state).paddleScale;
  for (const power of POWER_IDS) {
    const { paddleScale } = POWERS[power];
    if (paddleScale && hasPower(state, paddle, power)) halfLength *= paddleScale;
  }
  return halfLength * (1 - wearOf(state));
}

export function keepOnCourt(field: Size, paddle: Paddle, y: number): number {
  return clamp(y, paddle.halfLength, field.height - paddle.halfLength);
}

/** Where a paddle stood before this tick's move. */
export function startY(state: State, paddle: Paddle): number {
  return cycle(paddle.recentYs, state.tick);
}

/** A paddle's smoothed velocity, in units a second. */
export function swingVelocity(state: State, paddle: Paddle): number {
  const oldestY = cycle(paddle.recentYs, state.tick + 1);
  return (paddle.y - oldestY) / (SWING.windowTicks * TICK_SECONDS);
}

export function movePaddle(state: State, paddle: Paddle, drag: number, push: number): void {
  const { field } = state;
  const resize = PADDLE.resizeSpeed * TICK_SECONDS;
  paddle.halfLength += clamp(fullHalfLength(state, paddle) - paddle.halfLength, -resize, resize);
  paddle.recentYs[state.tick % SWING.windowTicks] = paddle.y;
  // The drag goes into `previousY` too, so that it is not interpolated and never lags the finger.
  paddle.previousY = keepOnCourt(field, paddle, paddle.y + drag);
  const travel = clamp(push, -1, 1) * PADDLE.topSpeed * TICK_SECONDS;
  paddle.y = keepOnCourt(field, paddle, paddle.previousY + travel);
}

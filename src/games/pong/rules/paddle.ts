import type { Size } from '../../../engine/sim/body';
import { at, cycle, zeroes } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { PERKS, type Scales } from '../content/perks';
import { POWER_IDS, POWERS } from '../content/powers';
import { courtOf, otherSeat, paddleX } from './court';
import type { Paddle, Seat, State } from './state';
import { BALL, CATCH_UP, FEATURE, HANDICAPS, PADDLE, SWING } from './tuning';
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
    perks: [],
    charge: 0,
    flickTicks: 0,
    slide: 0,
    handicap: 0,
    bricks: [],
  };
}

/** The product of one scale over a paddle's perks and the pickups that it holds. */
export function scaleOf({ perks, powerTicks }: Paddle, scale: keyof Scales): number {
  let product = 1;
  for (const perk of perks) product *= PERKS[perk][scale] ?? 1;
  for (const power of POWER_IDS) if (powerTicks[power] > 0) product *= POWERS[power][scale] ?? 1;
  return product;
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

function catchUpScale({ hasCatchUp, points }: State, { seat, perks }: Paddle): number {
  if (!hasCatchUp && !perks.some((perk) => PERKS[perk].hasCatchUp)) return 1;
  const pointsBehind = clamp(points[otherSeat(seat)] - points[seat], 0, CATCH_UP.mostPoints);
  return 1 + pointsBehind * CATCH_UP.lengthPerPoint;
}

/** The half length that a paddle is growing or shrinking towards. */
export function fullHalfLength(state: State, paddle: Paddle): number {
  const scale =
    twistOf(state).paddleScale *
    at(HANDICAPS, paddle.handicap).length *
    catchUpScale(state, paddle) *
    scaleOf(paddle, 'length') *
    scaleOf(state.paddles[otherSeat(paddle.seat)], 'otherLength');
  return Math.min(PADDLE.halfLength * scale, PADDLE.mostHalfLength) * (1 - wearOf(state));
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
  const slid = paddle.slide * FEATURE.slideRate;
  const y = keepOnCourt(field, paddle, paddle.previousY + travel);
  paddle.slide += (y - paddle.y) * courtOf(state).slide - slid;
  paddle.y = keepOnCourt(field, paddle, y + slid);
}

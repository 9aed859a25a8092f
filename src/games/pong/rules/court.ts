// Where things lie. The field is the court with a thumb zone behind each goal line.
import type { Size } from '../../../engine/sim/body';
import type { Ball, Seat, State } from './state';
import {
  BALL_RADIUS,
  FOG_SHARE,
  PADDLE_HALF_THICKNESS,
  PADDLE_TO_GOAL,
  THUMB_ZONE_SHARE,
} from './tuning';

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The way along x that a seat hits. */
export function facing(seat: Seat): number {
  return seat === 0 ? 1 : -1;
}

/** The seat that a ball is flying towards. */
export function defenderOf(ball: Ball): Seat {
  return ball.velocityX < 0 ? 0 : 1;
}

export function goalX(field: Size, seat: Seat): number {
  return field.width * (seat === 0 ? THUMB_ZONE_SHARE : 1 - THUMB_ZONE_SHARE);
}

export function paddleX(field: Size, seat: Seat): number {
  return goalX(field, seat) + facing(seat) * PADDLE_TO_GOAL;
}

/** Where a ball's centre is as it touches the face of a seat's paddle. */
export function strikeX(field: Size, seat: Seat): number {
  return paddleX(field, seat) + facing(seat) * (PADDLE_HALF_THICKNESS + BALL_RADIUS);
}

/** How far a ball travels along x from one paddle to the other. */
export function crossingLength(field: Size): number {
  return strikeX(field, 1) - strikeX(field, 0);
}

/** How far the fog twist's fog spreads each way from the centre line. */
export function fogReach(field: Size): number {
  return (crossingLength(field) * FOG_SHARE) / 2;
}

/** How far a point lies outside the fog: negative within it, and infinite with no fog. */
export function fogClearance({ twist, field }: State, x: number): number {
  return twist === 'fog' ? Math.abs(x - field.width / 2) - fogReach(field) : Infinity;
}

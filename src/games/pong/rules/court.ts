// Where things lie. The field is the court with a thumb zone behind each goal line.
import type { Size } from '../../../engine/sim/body';
import { COURTS, type Court } from '../content/courts';
import type { Ball, Seat, State } from './state';
import { BALL, COURT, PADDLE } from './tuning';
import { twistOf } from './twist';

export function courtOf({ court }: State): Court {
  return COURTS[court];
}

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
  return field.width * (seat === 0 ? COURT.thumbZoneShare : 1 - COURT.thumbZoneShare);
}

export function paddleX(field: Size, seat: Seat): number {
  return goalX(field, seat) + facing(seat) * COURT.paddleToGoal;
}

/** Where a ball's centre is as it touches the face of a seat's paddle. */
export function strikeX(field: Size, seat: Seat): number {
  return paddleX(field, seat) + facing(seat) * (PADDLE.halfThickness + BALL.radius);
}

/** How far a ball travels along x from one paddle to the other. */
export function crossingLength(field: Size): number {
  return strikeX(field, 1) - strikeX(field, 0);
}

/** How far fog spreads each way from the centre line: 0 if there is none. */
export function fogReach(state: State): number {
  return (crossingLength(state.field) * twistOf(state).fogShare) / 2;
}

/** How far a point lies outside the fog: negative within it, and infinite with no fog. */
export function fogClearance(state: State, x: number): number {
  const reach = fogReach(state);
  return reach > 0 ? Math.abs(x - state.field.width / 2) - reach : Infinity;
}

export function secondsToArrive(field: Size, ball: Ball): number {
  return (strikeX(field, defenderOf(ball)) - ball.x) / ball.velocityX;
}

/** Where a ball would meet its defender if it flew straight, off the walls. */
export function predictY(field: Size, ball: Ball): number {
  const span = field.height - 2 * BALL.radius;
  const unfolded = ball.y - BALL.radius + ball.velocityY * secondsToArrive(field, ball);
  // Bouncing between two walls repeats every two spans.
  return BALL.radius + Math.abs(unfolded - 2 * span * Math.round(unfolded / (2 * span)));
}

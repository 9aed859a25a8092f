// The way that a ball is going, and the limits on turning it.
import { clamp } from '../../../engine/sim/math';
import { asin, cos, sin } from '../../../engine/sim/portable';
import { randomBetween } from '../../../engine/sim/random';
import type { Ball, State } from './state';
import { BALL } from './tuning';

/** A ball's angle from the vertical, positive to the right. */
export function angleOf(ball: Ball): number {
  return asin(ball.directionX);
}

/** Limits the angle, so that no ball flies nearly level or exactly upright. */
export function setAngle(ball: Ball, angle: number, isRising = ball.directionY < 0): void {
  const size = clamp(Math.abs(angle), BALL.minAngle, BALL.maxAngle);
  ball.directionX = sin(angle < 0 ? -size : size);
  ball.directionY = isRising ? -cos(size) : cos(size);
}

export function bendBall(ball: Ball, turn: number): void {
  if (turn === 0) return;
  const bent = angleOf(ball) + turn;
  // Jump across the angles nearest to upright: `setAngle` would push the ball back from them.
  setAngle(ball, Math.abs(bent) < BALL.minAngle ? Math.sign(turn) * BALL.minAngle : bent);
}

/** Turns a ball that has long hit nothing, to end a loop. */
export function nudgeIfIdle(state: State, ball: Ball): void {
  if (ball.idleBounces <= BALL.idleBounces) return;
  setAngle(ball, angleOf(ball) + randomBetween(state, -BALL.idleNudge, BALL.idleNudge));
}

// A ball's speed and heading.
import type { Size } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { clamp, magnitude } from '../../../engine/sim/math';
import { atan, atan2, cos, power, sin, square } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { crossingLength } from './court';
import type { Ball, Seat, State } from './state';
import { BALL, DIFFICULTY, HANDICAPS } from './tuning';
import { twistOf } from './twist';

export function createBall(x: number, y: number): Ball {
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    velocityX: 0,
    velocityY: 0,
    spin: 0,
    returns: 0,
    deflections: 0,
    isSmash: false,
    hitter: null,
  };
}

export function serveSpeed(field: Size): number {
  return crossingLength(field) / BALL.crossingSeconds;
}

export function speedOf(ball: Ball): number {
  return magnitude(ball.velocityX, ball.velocityY);
}

/** A ball's speed after its returns so far, on its way to a seat. */
export function rallySpeed(state: State, ball: Ball, defender: Seat): number {
  const pace = power(BALL.gainPerReturn, ball.returns) * twistOf(state).speedScale;
  const scale =
    DIFFICULTY[state.difficulty].speed * at(HANDICAPS, state.paddles[defender].handicap).speed;
  return serveSpeed(state.field) * Math.min(pace, BALL.topPace) * scale;
}

export function limitSpeed(field: Size, speed: number): number {
  return Math.min(speed, serveSpeed(field) * BALL.topBoostedPace);
}

/** Its angle from the court's length, towards +y. */
export function angleOf(ball: Ball): number {
  return atan2(ball.velocityY, Math.abs(ball.velocityX));
}

/** `direction` is 1 or -1 along x; `angle` is from that line, towards +y. */
export function launch(ball: Ball, direction: number, angle: number, speed: number): void {
  const clampedAngle = clamp(angle, -BALL.steepestAngle, BALL.steepestAngle);
  ball.velocityX = direction * cos(clampedAngle) * speed;
  ball.velocityY = sin(clampedAngle) * speed;
}

/** Bends a ball's path for one tick, along a parabola, at unchanged speed. */
export function bend(field: Size, ball: Ball, spin: number): void {
  if (spin === 0) return;
  const { velocityX, velocityY } = ball;
  const forward = Math.abs(velocityX);
  const slopeGain = (2 * spin * forward * TICK_SECONDS) / square(crossingLength(field));
  const angle = atan(velocityY / forward + slopeGain);
  launch(ball, Math.sign(velocityX), angle, speedOf(ball));
}

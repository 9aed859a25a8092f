// A ball's speed and heading, and what a paddle does to them.
import type { Size } from '../../../engine/sim/body';
import { clamp, magnitude } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { crossingLength, facing, strikeX } from './court';
import { hasPower, strikeReach, swingVelocity } from './paddle';
import type { Event } from './signals';
import type { Ball, Paddle, State } from './state';
import {
  CROSSING_SECONDS,
  CURVEBALL_SPIN,
  EDGE_OFFSET,
  FULL_SPIN,
  FULL_SWING,
  GAIN_PER_RETURN,
  LEAST_SWING,
  REWARD_PER_RETURN,
  SMASH_PACE,
  STEEPEST_ANGLE,
  TOP_PACE,
  TURBO_PACE,
} from './tuning';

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
    hitter: null,
  };
}

export function serveSpeed(field: Size): number {
  return crossingLength(field) / CROSSING_SECONDS;
}

/** The speed that a ball has earned by its returns. */
export function rallySpeed(state: State, ball: Ball): number {
  const pace = GAIN_PER_RETURN ** ball.returns * (state.twist === 'turbo' ? TURBO_PACE : 1);
  return serveSpeed(state.field) * Math.min(pace, TOP_PACE);
}

/** `direction` is 1 or -1 along x; `angle` is from that line, towards +y. */
export function launch(ball: Ball, direction: number, angle: number, speed: number): void {
  const heldAngle = clamp(angle, -STEEPEST_ANGLE, STEEPEST_ANGLE);
  ball.velocityX = direction * Math.cos(heldAngle) * speed;
  ball.velocityY = Math.sin(heldAngle) * speed;
}

/** Bends a ball's path for one tick, along a parabola, at unchanged speed. */
export function bend(field: Size, ball: Ball): void {
  if (ball.spin === 0) return;
  const { velocityX, velocityY } = ball;
  const forward = Math.abs(velocityX);
  const slopeGain = (2 * ball.spin * forward * TICK_SECONDS) / crossingLength(field) ** 2;
  const angle = Math.atan(velocityY / forward + slopeGain);
  launch(ball, Math.sign(velocityX), angle, magnitude(velocityX, velocityY));
}

function spinFrom(state: State, paddle: Paddle, offset: number): number {
  // A curveball hooks back against the way that it leaves.
  if (state.twist === 'swerve' || hasPower(state, paddle, 'curve')) {
    return offset > 0 ? -CURVEBALL_SPIN : CURVEBALL_SPIN;
  }
  const swing = swingVelocity(state, paddle);
  const share = (Math.abs(swing) - LEAST_SWING) / (FULL_SWING - LEAST_SWING);
  return share > 0 ? Math.sign(swing) * Math.min(1, share) * FULL_SPIN : 0;
}

/** Sends back a ball that has touched a paddle anywhere, from just clear of its face. */
export function returnBall(state: State, ball: Ball, paddle: Paddle, events: Event[]): void {
  const { seat } = paddle;
  const offset = clamp((ball.y - paddle.y) / strikeReach(paddle), -1, 1);
  const isEdge = Math.abs(offset) >= EDGE_OFFSET;
  const isSmash = hasPower(state, paddle, 'smash');
  ball.x = strikeX(state.field, seat);
  ball.hitter = seat;
  ball.returns++;
  ball.spin = spinFrom(state, paddle, offset);
  const speed = rallySpeed(state, ball) * (isSmash ? SMASH_PACE : 1);
  launch(ball, facing(seat), offset * STEEPEST_ANGLE, speed);

  state.rally++;
  state.longestRally = Math.max(state.longestRally, state.rally);
  if (seat === 0) {
    state.feats.returns++;
    if (isEdge) state.feats.edgeReturns++;
    if (state.opponent) state.score += REWARD_PER_RETURN;
  }
  const { x, y, spin } = ball;
  const heading = Math.atan2(ball.velocityY, ball.velocityX);
  events.push({ kind: 'return', seat, x, y, heading, spin, isEdge, isSmash });
}

// A ball's speed and heading, and what a paddle does to them.
import type { Size } from '../../../engine/sim/body';
import { clamp, magnitude } from '../../../engine/sim/math';
import { atan, atan2, cos, power, sin, square } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { crossingLength, facing, strikeX } from './court';
import type { Event } from './events';
import { hasPower, strikeReach, swingVelocity } from './paddle';
import type { Ball, Paddle, State } from './state';
import { BALL, PADDLE, REWARD, SPIN, SWING } from './tuning';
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
    hitter: null,
  };
}

export function serveSpeed(field: Size): number {
  return crossingLength(field) / BALL.crossingSeconds;
}

/** A ball's speed after its returns so far. */
export function rallySpeed(state: State, ball: Ball): number {
  const pace = power(BALL.gainPerReturn, ball.returns) * twistOf(state).speedScale;
  return serveSpeed(state.field) * Math.min(pace, BALL.topPace);
}

/** `direction` is 1 or -1 along x; `angle` is from that line, towards +y. */
export function launch(ball: Ball, direction: number, angle: number, speed: number): void {
  const clampedAngle = clamp(angle, -BALL.steepestAngle, BALL.steepestAngle);
  ball.velocityX = direction * cos(clampedAngle) * speed;
  ball.velocityY = sin(clampedAngle) * speed;
}

/** Bends a ball's path for one tick, along a parabola, at unchanged speed. */
export function bend(field: Size, ball: Ball): void {
  if (ball.spin === 0) return;
  const { velocityX, velocityY } = ball;
  const forward = Math.abs(velocityX);
  const slopeGain = (2 * ball.spin * forward * TICK_SECONDS) / square(crossingLength(field));
  const angle = atan(velocityY / forward + slopeGain);
  launch(ball, Math.sign(velocityX), angle, magnitude(velocityX, velocityY));
}

function spinFrom(state: State, paddle: Paddle, offset: number): number {
  // A curveball hooks back against the way that it leaves.
  if (twistOf(state).curvesEveryReturn || hasPower(state, paddle, 'curve')) {
    return offset > 0 ? -SPIN.curveball : SPIN.curveball;
  }
  const swing = swingVelocity(state, paddle);
  const share = (Math.abs(swing) - SWING.leastSpeed) / (SWING.fullSpeed - SWING.leastSpeed);
  return share > 0 ? Math.sign(swing) * Math.min(1, share) * SPIN.full : 0;
}

/** Sends back a ball that has touched a paddle anywhere, from just clear of its face. */
export function returnBall(state: State, ball: Ball, paddle: Paddle, events: Event[]): void {
  const { seat } = paddle;
  const offset = clamp((ball.y - paddle.y) / strikeReach(paddle), -1, 1);
  const isEdge = Math.abs(offset) >= PADDLE.edgeOffset;
  const isSmash = hasPower(state, paddle, 'smash');
  ball.x = strikeX(state.field, seat);
  ball.hitter = seat;
  ball.returns++;
  ball.spin = spinFrom(state, paddle, offset);
  const speed = rallySpeed(state, ball) * (isSmash ? BALL.smashScale : 1);
  launch(ball, facing(seat), offset * BALL.steepestAngle, speed);

  state.rally++;
  state.longestRally = Math.max(state.longestRally, state.rally);
  if (seat === 0) {
    state.counts.returns++;
    if (isEdge) state.counts.edgeReturns++;
    if (state.opponent) state.score += REWARD.perReturn;
  }
  const { x, y, spin } = ball;
  const heading = atan2(ball.velocityY, ball.velocityX);
  events.push({ kind: 'return', seat, x, y, heading, spin, isEdge, isSmash });
}

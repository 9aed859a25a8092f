import { rememberPosition, type Point } from '../../../engine/sim/body';
import { clamp, lerp } from '../../../engine/sim/math';
import { cos } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { keepInside } from './court';
import { targetPaddleHalfWidth } from './difficulty';
import { emit, type Event } from './events';
import type { Input } from './input';
import { modified } from './modifiers';
import { fireBolts, setAngle, splitBall } from './spawn';
import type { Ball, State } from './state';
import { BALL, PADDLE, SERVE } from './tuning';

export function movePaddle(state: State, input: Input): void {
  const { paddle, court } = state;
  rememberPosition(paddle);
  // Steering eases in, so that a tap of a key is a small step. It stops or reverses at once.
  const lastSteer = paddle.smoothedSteer * input.steer > 0 ? paddle.smoothedSteer : 0;
  paddle.smoothedSteer = lerp(lastSteer, clamp(input.steer, -1, 1), PADDLE.steerEasing);
  paddle.halfWidth = lerp(paddle.halfWidth, targetPaddleHalfWidth(state), PADDLE.widthEasing);
  const steered = paddle.smoothedSteer * PADDLE.steerSpeed * court.width * TICK_SECONDS;
  paddle.x = keepInside(court, paddle.x + input.drag + steered, paddle.halfWidth);
}

/** Whether the paddle touched a square about a point, anywhere on its way during this tick. */
export function paddleTouches({ paddle }: State, point: Point, halfSize: number): boolean {
  const reach = paddle.halfWidth + halfSize;
  return (
    Math.abs(point.y - paddle.y) < paddle.halfHeight + halfSize &&
    point.x > Math.min(paddle.x, paddle.previousX) - reach &&
    point.x < Math.max(paddle.x, paddle.previousX) + reach
  );
}

/** Sends a ball back up, at the angle of the place where it hit. */
export function returnBall(state: State, ball: Ball, events: Event[]): void {
  const { paddle } = state;
  const share = clamp((ball.x - paddle.x) / (paddle.halfWidth + BALL.radius), -1, 1);
  setAngle(ball, share * PADDLE.edgeAngle, true);
  ball.pierces = modified(state, 'piercesPerReturn');
  ball.idleBounces = 0;
  emit(events, 'return', ball);
  if (state.phase !== 'playing') return;
  const bolts = modified(state, 'boltsPerReturn');
  if (bolts > 0) fireBolts(state, bolts, events);
  if (Math.abs(share) < modified(state, 'splitZoneShare')) splitBall(state, ball, 1);
  ball.holdTicks = modified(state, 'stickyTicks');
  ball.holdShare = share;
}

/** Keeps a held ball on the paddle. A serve's aim sways; a caught ball keeps the angle of its hit. */
export function carryBall(state: State, ball: Ball): void {
  const { paddle } = state;
  ball.x = paddle.x + ball.holdShare * (paddle.halfWidth - BALL.radius);
  ball.y = paddle.y - paddle.halfHeight - BALL.radius;
  if (state.rallyTicks > 0) return;
  setAngle(ball, SERVE.swayAngle * cos(ball.holdTicks * SERVE.swayRadiansPerTick));
}

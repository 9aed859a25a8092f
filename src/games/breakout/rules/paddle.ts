import { rememberPosition, type Point } from '../../../engine/sim/body';
import { clamp, lerp } from '../../../engine/sim/math';
import { cos } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { setAngle } from './angles';
import { changeCombo } from './combo';
import { keepInside } from './court';
import { targetPaddleHalfWidth } from './difficulty';
import { emit, type Event } from './events';
import type { Input } from './input';
import { modified } from './modifiers';
import { fireBolts, splitBall } from './spawn';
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
  const travel = input.drag + steered;
  paddle.x = keepInside(court, paddle.x + travel, paddle.halfWidth);
  // Go by the input: a wall also pushes back a paddle that widens against it.
  paddle.hasGoneLeft ||= travel < 0;
  paddle.hasGoneRight ||= travel > 0;
  const velocity = (paddle.x - paddle.previousX) / court.width / TICK_SECONDS;
  paddle.velocity = lerp(paddle.velocity, velocity, PADDLE.velocityEasing);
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

/** What the perks make of a return: where on the paddle it was, and whether the paddle was moving. */
function rewardReturn(state: State, ball: Ball, share: number): void {
  const isEnd = Math.abs(share) > PADDLE.endShare;
  const isMoving = Math.abs(state.paddle.velocity) > PADDLE.stillSpeed;
  ball.pierces = modified(state, 'piercesPerReturn');
  if (isEnd) ball.pierces += modified(state, 'piercesPerEndReturn');
  if (isMoving) ball.pierces += modified(state, 'piercesPerMovingReturn');
  ball.blasts = isMoving ? 0 : modified(state, 'blastsPerStillReturn');

  let gain = modified(state, 'comboPerReturn');
  gain += modified(state, isMoving ? 'comboPerMovingReturn' : 'comboPerStillReturn');
  if (isEnd) gain += modified(state, 'comboPerEndReturn');
  if (Math.abs(share) < PADDLE.centreShare) gain += modified(state, 'comboPerCentreReturn');
  // A return adds only to a combo that hits are keeping alive.
  if (state.comboTicksLeft > 0) changeCombo(state, gain);
}

/** Sends a ball back up, at the angle of the place where it hit. */
export function returnBall(state: State, ball: Ball, events: Event[]): void {
  const { paddle } = state;
  const share = clamp((ball.x - paddle.x) / (paddle.halfWidth + BALL.radius), -1, 1);
  setAngle(ball, share * PADDLE.edgeAngle * modified(state, 'returnAngleScale'), true);
  ball.idleBounces = 0;
  ball.boostTicks = 0;
  ball.isBanked = false;
  emit(events, 'return', ball);
  if (state.phase !== 'playing') return;
  rewardReturn(state, ball, share);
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
  setAngle(ball, state.serveAngle * cos(ball.holdTicks * SERVE.swayRadiansPerTick));
}

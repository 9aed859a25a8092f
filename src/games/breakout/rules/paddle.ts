import { rememberPosition, type Point } from '../../../engine/sim/body';
import { clamp, lerp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { keepInside } from './court';
import { duePaddleHalfWidth } from './difficulty';
import { fireBolts, setLean, splitBall } from './spawn';
import { emit, type Ball, type Event, type Input, type State } from './state';
import { BALL, PADDLE, PERK, SERVE } from './tuning';

export function movePaddle(state: State, input: Input): void {
  const { paddle, court } = state;
  rememberPosition(paddle);
  // A key starts gently, so that a tap is a small step, and stops dead.
  const glide = paddle.glide * input.steer > 0 ? paddle.glide : 0;
  paddle.glide = lerp(glide, clamp(input.steer, -1, 1), PADDLE.steerEasing);
  paddle.halfWidth = lerp(paddle.halfWidth, duePaddleHalfWidth(state), PADDLE.widthEasing);
  const steered = paddle.glide * PADDLE.steerSpeed * court.width * TICK_SECONDS;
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
  const { paddle, perks } = state;
  const share = clamp((ball.x - paddle.x) / (paddle.halfWidth + BALL.radius), -1, 1);
  setLean(ball, share * PADDLE.edgeLean, true);
  ball.pierces = perks.drill;
  ball.idleBounces = 0;
  emit(events, 'return', ball);
  if (state.phase !== 'playing') return;
  if (perks.gunner > 0) fireBolts(state, perks.gunner, events);
  if (Math.abs(share) < perks.bullseye * PERK.bullseyeShare) splitBall(state, ball, 1);
  if (state.timers.sticky > 0) {
    ball.holdTicks = SERVE.stickyTicks;
    ball.holdShare = share;
  }
}

/** Keeps a held ball on the paddle. A serve's aim sways; a caught ball keeps the angle of its hit. */
export function carryBall(state: State, ball: Ball): void {
  const { paddle } = state;
  ball.x = paddle.x + ball.holdShare * (paddle.halfWidth - BALL.radius);
  ball.y = paddle.y - paddle.halfHeight - BALL.radius;
  if (state.rallyTicks > 0) return;
  setLean(ball, SERVE.swayLean * Math.cos(ball.holdTicks * SERVE.swayRadiansPerTick));
}

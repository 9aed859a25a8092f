// Moves a ball through one tick from contact to contact, so that it cannot tunnel at any speed.
import { rememberPosition, type Size } from '../../../engine/sim/body';
import { clamp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { angleOf, bend, launch, limitSpeed, speedOf } from './ball';
import { breakBrick, timeToBrick } from './bricks';
import { courtOf, defenderOf } from './court';
import type { Event } from './events';
import { bounceOffObstacle, crossHoops, timeToObstacle, turnInWhirl, windOf } from './features';
import { NEVER, timeToLane } from './lane';
import { scaleOf, startY } from './paddle';
import { returnBall } from './return';
import type { Ball, Paddle, State } from './state';
import { BALL, SPIN } from './tuning';

/** A ball that would need more contacts in one tick loses the rest of that tick's travel. */
const MOST_CONTACTS = 8;

function timeToPaddle(state: State, ball: Ball, paddle: Paddle, seconds: number): number {
  const { x, y, halfLength } = paddle;
  if (halfLength === 0) return NEVER;
  // A drag can move a paddle past the ball in one tick, so test the whole stretch that it swept.
  const halfJump = (y - startY(state, paddle)) / 2;
  if (timeToLane(ball, x, y - halfJump, halfLength + Math.abs(halfJump), 0) === 0) return 0;
  return timeToLane(ball, x, y, halfLength, seconds);
}

/** A shield fills its paddle's lane from wall to wall. */
function timeToShield(state: State, ball: Ball, paddle: Paddle, seconds: number): number {
  if (paddle.powerTicks.shield === 0) return NEVER;
  return timeToLane(ball, paddle.x, 0, 2 * state.field.height, seconds);
}

function timeToWall(field: Size, ball: Ball): number {
  if (ball.velocityY === 0) return NEVER;
  const wallY = ball.velocityY < 0 ? BALL.radius : field.height - BALL.radius;
  return Math.max(0, (wallY - ball.y) / ball.velocityY);
}

function bounceOffWall(state: State, ball: Ball, events: Event[]): void {
  ball.velocityY = -ball.velocityY;
  if (ball.hitter !== null) {
    const scale = courtOf(state).wallSpeedScale * scaleOf(state.paddles[ball.hitter], 'wallSpeed');
    const speed = limitSpeed(state.field, speedOf(ball) * scale);
    launch(ball, Math.sign(ball.velocityX), angleOf(ball), speed);
  }
  if (ball.spin !== 0) ball.spin *= -SPIN.shareKeptAtWall;
  events.push({ kind: 'wall', x: ball.x, y: ball.y });
}

function bounceOffShield(ball: Ball, paddle: Paddle, events: Event[]): void {
  paddle.powerTicks.shield = 0;
  ball.velocityX = -ball.velocityX;
  ball.spin = 0;
  ball.isSmash = false;
  ball.hitter = paddle.seat;
  events.push({ kind: 'block', seat: paddle.seat, x: paddle.x, y: ball.y });
}

export function moveBall(state: State, ball: Ball, events: Event[]): void {
  const { field } = state;
  rememberPosition(ball);
  // A serve passes through everything on the court, so that its chevrons tell the truth.
  const isServe = ball.hitter === null;
  bend(field, ball, ball.spin + (isServe ? 0 : windOf(state)));
  if (!isServe) turnInWhirl(state, ball);
  let secondsLeft = TICK_SECONDS;
  for (let contacts = 0; contacts < MOST_CONTACTS; contacts++) {
    // Only the paddle ahead can touch it, so none can trap it or hit it twice.
    const paddle = state.paddles[defenderOf(ball)];
    const toPaddle = timeToPaddle(state, ball, paddle, secondsLeft);
    const toShield = timeToShield(state, ball, paddle, secondsLeft);
    const toBrick = timeToBrick(field, ball, paddle);
    const toObstacle = isServe ? NEVER : timeToObstacle(state, ball, secondsLeft);
    const toWall = timeToWall(field, ball);
    const seconds = Math.min(toPaddle, toShield, toBrick, toObstacle, toWall, secondsLeft);
    ball.x += ball.velocityX * seconds;
    ball.y = clamp(ball.y + ball.velocityY * seconds, BALL.radius, field.height - BALL.radius);
    secondsLeft -= seconds;

    if (seconds === toPaddle) returnBall(state, ball, paddle, events);
    else if (seconds === toShield) bounceOffShield(ball, paddle, events);
    else if (seconds === toBrick) breakBrick(state, ball, paddle, events);
    else if (seconds === toObstacle) bounceOffObstacle(state, ball, events);
    else if (seconds === toWall) bounceOffWall(state, ball, events);
    else break;
  }
  crossHoops(state, ball, events);
}

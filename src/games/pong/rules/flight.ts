// Moves a ball through one tick from contact to contact, so that it cannot tunnel at any speed.
import { rememberPosition, type Size } from '../../../engine/sim/body';
import { clamp } from '../../../engine/sim/math';
import { boxesOverlap, sweepBox, type Box, type Contact } from '../../../engine/sim/sweep';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { bend, returnBall } from './ball';
import { defenderOf } from './court';
import type { Event } from './events';
import { hasPower, startY } from './paddle';
import type { Ball, Paddle, State } from './state';
import { BALL, PADDLE, SPIN } from './tuning';

/** A ball that would need more contacts in one tick loses the rest of that tick's travel. */
const MOST_CONTACTS = 8;
const NEVER = Infinity;

const ballBox: Box = { x: 0, y: 0, halfWidth: BALL.radius, halfHeight: BALL.radius };
const laneBox: Box = { x: 0, y: 0, halfWidth: PADDLE.halfThickness, halfHeight: 0 };
const contact: Contact = { time: 0, normalX: 0, normalY: 0 };

/** The seconds until a ball touches a stretch of a paddle's lane, if that is within `seconds`. */
function timeToLane(ball: Ball, x: number, y: number, halfLength: number, seconds: number): number {
  ballBox.x = ball.x;
  ballBox.y = ball.y;
  laneBox.x = x;
  laneBox.y = y;
  laneBox.halfHeight = halfLength;
  if (boxesOverlap(ballBox, laneBox)) return 0;
  const meets = sweepBox(
    ballBox,
    ball.velocityX * seconds,
    ball.velocityY * seconds,
    laneBox,
    contact,
  );
  return meets ? contact.time * seconds : NEVER;
}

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
  if (!hasPower(state, paddle, 'shield')) return NEVER;
  return timeToLane(ball, paddle.x, 0, 2 * state.field.height, seconds);
}

function timeToWall(field: Size, ball: Ball): number {
  if (ball.velocityY === 0) return NEVER;
  const wallY = ball.velocityY < 0 ? BALL.radius : field.height - BALL.radius;
  return Math.max(0, (wallY - ball.y) / ball.velocityY);
}

function bounceOffWall(ball: Ball, events: Event[]): void {
  ball.velocityY = -ball.velocityY;
  if (ball.spin !== 0) ball.spin *= -SPIN.shareKeptAtWall;
  events.push({ kind: 'wall', x: ball.x, y: ball.y });
}

function bounceOffShield(ball: Ball, paddle: Paddle, events: Event[]): void {
  paddle.powerTicks.shield = 0;
  ball.velocityX = -ball.velocityX;
  ball.spin = 0;
  ball.hitter = paddle.seat;
  events.push({ kind: 'block', seat: paddle.seat, x: paddle.x, y: ball.y });
}

export function moveBall(state: State, ball: Ball, events: Event[]): void {
  const { field } = state;
  rememberPosition(ball);
  bend(field, ball);
  let secondsLeft = TICK_SECONDS;
  for (let contacts = 0; contacts < MOST_CONTACTS; contacts++) {
    // Only the paddle ahead can touch it, so none can trap it or hit it twice.
    const paddle = state.paddles[defenderOf(ball)];
    const toPaddle = timeToPaddle(state, ball, paddle, secondsLeft);
    const toShield = timeToShield(state, ball, paddle, secondsLeft);
    const toWall = timeToWall(field, ball);
    const seconds = Math.min(toPaddle, toShield, toWall, secondsLeft);
    ball.x += ball.velocityX * seconds;
    ball.y = clamp(ball.y + ball.velocityY * seconds, BALL.radius, field.height - BALL.radius);
    secondsLeft -= seconds;

    if (seconds === toPaddle) returnBall(state, ball, paddle, events);
    else if (seconds === toShield) bounceOffShield(ball, paddle, events);
    else if (seconds === toWall) bounceOffWall(ball, events);
    else return;
  }
}

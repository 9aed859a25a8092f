// A free ball's way through one tick: to the earliest contact, respond, on with what is left.
import { itemAt } from '../../../engine/sim/list';
import { randomBetween } from '../../../engine/sim/random';
import { SAME_INSTANT, sweepBox, type Box, type Contact } from '../../../engine/sim/sweep';
import { hitBrick } from './bricks';
import { centreX, columnAt, fitToCell, floorY, rowAt } from './court';
import { paddleTouches, returnBall } from './paddle';
import { leanOf, setLean } from './spawn';
import { COLUMNS, emit, ROWS, type Ball, type Event, type State } from './state';
import { BALL } from './tuning';
import { isBreakable, isSolid } from './wall';

/** An obstacle is a brick's cell, or one of these. */
const WALL = -1;
const FLOOR = -2;
const PADDLE = -3;
/** Half the thickness and length of a wall: more than any field. */
const VAST = 4096;
/** A ball is smaller than a cell, so it can meet two obstacles on each axis, and a floor. */
const MOST_AT_ONCE = 6;
/** In a move shorter than this, rounding could make a touch look like an overlap. */
const LEAST_MOVE = 0.01;

// Working space, so that a tick makes no garbage. Nothing in it outlasts a call.
const mover: Box = { x: 0, y: 0, halfWidth: BALL.radius, halfHeight: BALL.radius };
const move = { x: 0, y: 0 };
const box: Box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
const contact: Contact = { time: 0, normalX: 0, normalY: 0 };
const first = { time: 0, count: 0 };
const touches = Array.from({ length: MOST_AT_ONCE }, () => ({ id: 0, normalX: 0, normalY: 0 }));

function consider(obstacle: Box, id: number): void {
  if (!sweepBox(mover, move.x, move.y, obstacle, contact)) return;
  if (contact.time > first.time + SAME_INSTANT) return;
  if (contact.time < first.time - SAME_INSTANT) first.count = 0;
  first.time = Math.min(first.time, contact.time);
  const touch = touches[first.count];
  if (!touch) return;
  first.count++;
  touch.id = id;
  touch.normalX = contact.normalX;
  touch.normalY = contact.normalY;
}

/** Only the two walls that the ball is heading for can be met. */
function considerWalls({ court, timers, savesLeft, balls }: State): void {
  box.halfWidth = box.halfHeight = VAST;
  box.x = move.x < 0 ? court.left - VAST : court.left + court.width + VAST;
  box.y = court.paddleY;
  consider(box, WALL);
  box.x = centreX(court);
  box.y = move.y < 0 ? court.top - VAST : floorY(court) + VAST;
  if (move.y < 0) consider(box, WALL);
  else if (timers.floor > 0 || (savesLeft > 0 && balls.length === 1)) consider(box, FLOOR);
}

function considerBricks(state: State): void {
  const { court } = state;
  // One unit more than the radius, so that rounding never hides a brick that is just touched.
  const reach = BALL.radius + 1;
  const firstRow = Math.max(0, rowAt(court, mover.y + Math.min(0, move.y) - reach));
  const lastRow = Math.min(ROWS - 1, rowAt(court, mover.y + Math.max(0, move.y) + reach));
  const firstColumn = columnAt(court, mover.x + Math.min(0, move.x) - reach);
  const lastColumn = columnAt(court, mover.x + Math.max(0, move.x) + reach);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = row * COLUMNS + column;
      const brick = state.bricks[cell];
      if (brick && isSolid(state, brick)) consider(fitToCell(box, court, cell), cell);
    }
  }
}

/** Tells an obstacle that it was hit, and says whether it turns the ball. */
function strike(state: State, ball: Ball, id: number, events: Event[]): boolean {
  const brick = id < 0 ? null : state.bricks[id];
  if (brick && isBreakable(brick)) {
    const isAflame = state.timers.fireball > 0;
    const isDrilling = !isAflame && ball.pierces > 0;
    if (isDrilling) ball.pierces--;
    ball.idleBounces = 0;
    hitBrick(state, id, isAflame || isDrilling, events);
    return !isAflame && !isDrilling;
  }
  if (id === PADDLE) return true;
  if (id === FLOOR && state.timers.floor === 0) state.savesLeft--;
  ball.idleBounces++;
  emit(events, brick ? 'clang' : id === FLOOR ? 'save' : 'wall', ball);
  return true;
}

function respond(state: State, ball: Ball, events: Event[]): void {
  let turnsX = false;
  let turnsY = false;
  let isCorner = false;
  let isReturned = false;
  for (let index = 0; index < first.count; index++) {
    const { id, normalX, normalY } = itemAt(touches, index);
    if (!strike(state, ball, id, events)) continue;
    if (id === PADDLE) isReturned = true;
    else if (normalX && normalY) isCorner = true;
    else if (normalX) turnsX = true;
    else turnsY = true;
  }
  if (isReturned) return returnBall(state, ball, events);
  // A corner beside a face is only a seam in that face. A corner alone turns the ball right round.
  if (isCorner && !turnsX && !turnsY) turnsX = turnsY = true;
  if (turnsX) ball.directionX *= -1;
  if (turnsY) ball.directionY *= -1;
  if (ball.idleBounces > BALL.idleBounces) {
    setLean(ball, leanOf(ball) + randomBetween(state, -BALL.idleNudge, BALL.idleNudge));
  }
}

export function flyBall(state: State, ball: Ball, distance: number, events: Event[]): void {
  // The sweep takes obstacles to stand still, and the paddle jumps. One that has landed on the
  // ball scoops it up, and a rising ball passes through it: so it can never pin or push one.
  if (ball.directionY > 0 && paddleTouches(state, ball, BALL.radius)) {
    returnBall(state, ball, events);
  }
  let left = distance;
  for (let contacts = 0; contacts < BALL.contactsPerTick && ball.holdTicks === 0; contacts++) {
    mover.x = ball.x;
    mover.y = ball.y;
    move.x = ball.directionX * left;
    move.y = ball.directionY * left;
    first.time = 1;
    first.count = 0;
    considerWalls(state);
    considerBricks(state);
    if (move.y > 0) consider(state.paddle, PADDLE);

    ball.x += move.x * first.time;
    ball.y += move.y * first.time;
    if (first.count === 0) return;
    left *= 1 - first.time;
    respond(state, ball, events);
    if (left < LEAST_MOVE) return;
  }
}

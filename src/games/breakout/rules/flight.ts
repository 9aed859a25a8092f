// Swept collision for a free ball: move to the earliest contact, bounce, and go on with the rest.
import { at } from '../../../engine/sim/list';
import { randomBetween } from '../../../engine/sim/random';
import { SAME_INSTANT, sweepBox, type Box, type Contact } from '../../../engine/sim/sweep';
import { hitBrick } from './bricks';
import { centreX, columnAt, fitToCell, floorY, rowAt } from './court';
import { emit, type Event } from './events';
import { isOn } from './modifiers';
import { paddleTouches, returnBall } from './paddle';
import { angleOf, setAngle } from './spawn';
import { COLUMNS, ROWS, type Ball, type State } from './state';
import { BALL } from './tuning';
import { isBreakable, isSolid } from './wall';

/** An obstacle is a brick's cell, or one of these. */
const WALL = -1;
const FLOOR = -2;
const PADDLE = -3;
/** Half the thickness and length of a wall: more than any field. */
const WALL_HALF_SIZE = 4096;
/** A ball is smaller than a cell, so it can meet two obstacles on each axis, and a floor. */
const MAX_TOUCHES = 6;
/** In a move shorter than this, rounding could make a touch look like an overlap. */
const MIN_MOVE = 0.01;

// Scratch objects, reused so that a tick allocates nothing. None carries a value between calls.
const mover: Box = { x: 0, y: 0, halfWidth: BALL.radius, halfHeight: BALL.radius };
const move = { x: 0, y: 0 };
const box: Box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };
const contact: Contact = { time: 0, normalX: 0, normalY: 0 };
/** The earliest contact so far, and how many of `touches` happen at that instant. */
const earliest = { time: 0, count: 0 };
const touches = Array.from({ length: MAX_TOUCHES }, () => ({ id: 0, normalX: 0, normalY: 0 }));

function sweepObstacle(obstacle: Box, id: number): void {
  if (!sweepBox(mover, move.x, move.y, obstacle, contact)) return;
  if (contact.time > earliest.time + SAME_INSTANT) return;
  if (contact.time < earliest.time - SAME_INSTANT) earliest.count = 0;
  earliest.time = Math.min(earliest.time, contact.time);
  const touch = touches[earliest.count];
  if (!touch) return;
  earliest.count++;
  touch.id = id;
  touch.normalX = contact.normalX;
  touch.normalY = contact.normalY;
}

/**
 * Whether every other ball has fallen through the floor. Those stay in the list for a few more
 * ticks, so counting the list would let two balls that fall together both pass the net.
 */
function isLastInPlay({ balls, court }: State, ball: Ball): boolean {
  const touchY = floorY(court) - BALL.radius;
  return balls.every((other) => other === ball || (other.directionY > 0 && other.y > touchY));
}

function isFloorSolid(state: State, ball: Ball): boolean {
  return isOn(state, 'safetyFloor') || (state.savesLeft > 0 && isLastInPlay(state, ball));
}

/** Only the two walls that the ball is heading for can be met. */
function sweepWalls(state: State, ball: Ball): void {
  const { court } = state;
  box.halfWidth = box.halfHeight = WALL_HALF_SIZE;
  box.x = move.x < 0 ? court.left - WALL_HALF_SIZE : court.left + court.width + WALL_HALF_SIZE;
  box.y = court.paddleY;
  sweepObstacle(box, WALL);
  box.x = centreX(court);
  box.y = move.y < 0 ? court.top - WALL_HALF_SIZE : floorY(court) + WALL_HALF_SIZE;
  if (move.y < 0) sweepObstacle(box, WALL);
  else if (isFloorSolid(state, ball)) sweepObstacle(box, FLOOR);
}

function sweepBricks(state: State): void {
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
      if (brick && isSolid(state, brick)) sweepObstacle(fitToCell(box, court, cell), cell);
    }
  }
}

/** Applies a hit to an obstacle, and returns whether the ball bounces off it. */
function strike(state: State, ball: Ball, id: number, events: Event[]): boolean {
  const brick = id < 0 ? null : state.bricks[id];
  if (brick && isBreakable(brick)) {
    const isFireball = isOn(state, 'fireball');
    const isDrilling = !isFireball && ball.pierces > 0;
    if (isDrilling) ball.pierces--;
    ball.idleBounces = 0;
    hitBrick(state, id, isFireball || isDrilling, events);
    return !isFireball && !isDrilling;
  }
  if (id === PADDLE) return true;
  if (id === FLOOR && !isOn(state, 'safetyFloor')) state.savesLeft--;
  ball.idleBounces++;
  emit(events, brick ? 'clang' : id === FLOOR ? 'save' : 'wall', ball);
  return true;
}

function respond(state: State, ball: Ball, events: Event[]): void {
  let turnsX = false;
  let turnsY = false;
  let isCorner = false;
  let isReturned = false;
  for (let index = 0; index < earliest.count; index++) {
    const { id, normalX, normalY } = at(touches, index);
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
    setAngle(ball, angleOf(ball) + randomBetween(state, -BALL.idleNudge, BALL.idleNudge));
  }
}

export function flyBall(state: State, ball: Ball, distance: number, events: Event[]): void {
  // The sweep assumes still obstacles, but the paddle can jump onto a ball. It then returns a
  // falling ball and lets a rising one through, so that it can never pin or push one.
  if (ball.directionY > 0 && paddleTouches(state, ball, BALL.radius)) {
    returnBall(state, ball, events);
  }
  let remaining = distance;
  for (let contacts = 0; contacts < BALL.contactsPerTick && ball.holdTicks === 0; contacts++) {
    mover.x = ball.x;
    mover.y = ball.y;
    move.x = ball.directionX * remaining;
    move.y = ball.directionY * remaining;
    earliest.time = 1;
    earliest.count = 0;
    sweepWalls(state, ball);
    sweepBricks(state);
    if (move.y > 0) sweepObstacle(state.paddle, PADDLE);

    ball.x += move.x * earliest.time;
    ball.y += move.y * earliest.time;
    if (earliest.count === 0) return;
    remaining *= 1 - earliest.time;
    respond(state, ball, events);
    if (remaining < MIN_MOVE) return;
  }
}

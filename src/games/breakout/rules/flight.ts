// Swept collision for a free ball: move to the earliest contact, bounce, and go on with the rest.
import { at } from '../../../engine/sim/list';
import { SAME_INSTANT, sweepBox, type Box, type Contact } from '../../../engine/sim/sweep';
import { BRICKS } from '../content/bricks';
import { nudgeIfIdle } from './angles';
import { isBreakable, isCore, isSolid } from './brick-queries';
import { hitBrick } from './bricks';
import { fitToCell, someCellIn } from './cells';
import { endComboIf } from './combo';
import { centreX, floorY } from './court';
import { emit, type Event } from './events';
import { kickFromBumper } from './fixtures';
import { isOn } from './modifiers';
import { paddleTouches, returnBall } from './paddle';
import type { Ball, State } from './state';
import { BALL } from './tuning';

/** An obstacle is a brick's cell, or one of these. */
const SIDE = -1;
const FLOOR = -2;
const PADDLE = -3;
const CEILING = -4;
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
const path: Box = { ...box };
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
  sweepObstacle(box, SIDE);
  box.x = centreX(court);
  box.y = move.y < 0 ? court.top - WALL_HALF_SIZE : floorY(court) + WALL_HALF_SIZE;
  if (move.y < 0) sweepObstacle(box, CEILING);
  else if (isFloorSolid(state, ball)) sweepObstacle(box, FLOOR);
}

/** Always answers no, so that every cell on the way is swept. */
function sweepCell(state: State, cell: number): boolean {
  const brick = state.bricks[cell];
  if (brick && isSolid(state, brick)) sweepObstacle(fitToCell(box, state, cell), cell);
  return false;
}

function sweepBricks(state: State): void {
  // One unit more than the radius, so that rounding never hides a brick that is just touched.
  const reach = BALL.radius + 1;
  path.x = mover.x + move.x / 2;
  path.y = mover.y + move.y / 2;
  path.halfWidth = Math.abs(move.x) / 2 + reach;
  path.halfHeight = Math.abs(move.y) / 2 + reach;
  someCellIn(state, path, sweepCell);
}

function isBumper({ bricks }: State, id: number): boolean {
  const brick = id < 0 ? null : bricks[id];
  return Boolean(brick && BRICKS[brick.kind].effect === 'kick');
}

/** Applies a hit to an obstacle, and returns whether the ball bounces off it. */
function strike(state: State, ball: Ball, id: number, events: Event[]): boolean {
  const brick = id < 0 ? null : state.bricks[id];
  if (brick && isBreakable(brick)) {
    const isFireball = isOn(state, 'fireball');
    const isDrilling = !isFireball && ball.pierces > 0;
    if (isDrilling) ball.pierces--;
    ball.idleBounces = 0;
    hitBrick(state, id, isFireball || isDrilling, events, ball);
    return isCore(brick) || (!isFireball && !isDrilling);
  }
  if (id === PADDLE) return true;
  if (id === FLOOR && !isOn(state, 'safetyFloor')) state.savesLeft--;
  if (id === SIDE) ball.isBanked = true;
  if (id === SIDE) endComboIf(state, 'sideEndsCombo', events);
  if (id === CEILING) endComboIf(state, 'ceilingEndsCombo', events);
  ball.idleBounces++;
  if (brick) emit(events, isBumper(state, id) ? 'bumper' : 'clang', ball);
  else emit(events, id === FLOOR ? 'save' : 'wall', ball);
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
  const { id } = at(touches, 0);
  if (earliest.count === 1 && isBumper(state, id)) kickFromBumper(state, ball, id);
  nudgeIfIdle(state, ball);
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

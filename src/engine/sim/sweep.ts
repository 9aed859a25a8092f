import type { Point } from './body';

/** A hitbox by its centre. */
export interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

export interface Contact {
  /** The share of the move made before the touch, from 0 to 1. */
  time: number;
  /** -1, 0 or 1 on each axis, pointing out of the obstacle. An exact corner sets both. */
  normalX: number;
  normalY: number;
}

/** Contacts closer in time than this are one instant; rounding alone parts them. */
export const SAME_INSTANT = 1e-9;

export function boxesOverlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
    Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight
  );
}

/** When a move along one axis comes within reach of a target at the given offset. */
function entryTime(offset: number, reach: number, move: number): number {
  if (move === 0) return Math.abs(offset) < reach ? -Infinity : Infinity;
  return (offset - Math.sign(move) * reach) / move;
}

/**
 * Whether a box that moves by (moveX, moveY) meets a still obstacle; if so, fills `contact`.
 * Boxes that overlap already do not meet: whoever moved the obstacle must part them.
 */
export function sweepBox(
  mover: Box,
  moveX: number,
  moveY: number,
  obstacle: Box,
  contact: Contact,
): boolean {
  const offsetX = obstacle.x - mover.x;
  const offsetY = obstacle.y - mover.y;
  const reachX = obstacle.halfWidth + mover.halfWidth;
  const reachY = obstacle.halfHeight + mover.halfHeight;
  const entryX = entryTime(offsetX, reachX, moveX);
  const entryY = entryTime(offsetY, reachY, moveY);
  const entry = Math.max(entryX, entryY);
  if (entry < -SAME_INSTANT || entry > 1) return false;

  // Leaving is entering with time run backwards.
  const exit = -Math.max(entryTime(offsetX, reachX, -moveX), entryTime(offsetY, reachY, -moveY));
  if (entry >= exit) return false;

  contact.time = Math.max(entry, 0);
  contact.normalX = entry - entryX < SAME_INSTANT ? -Math.sign(moveX) : 0;
  contact.normalY = entry - entryY < SAME_INSTANT ? -Math.sign(moveY) : 0;
  return true;
}

// Questions about the bricks that are standing.
import type { Point } from '../../../engine/sim/body';
import { square } from '../../../engine/sim/portable';
import { BRICKS } from '../content/bricks';
import { cellX, cellY } from './cells';
import type { Brick, State } from './state';
import { BRICK } from './tuning';

/** More than any squared distance on a court, so that priority always outweighs distance. */
const PRIORITY_WEIGHT = 1e7;

export function isBreakable(brick: Brick): boolean {
  return !BRICKS[brick.kind].unbreakable;
}

export function isLock(brick: Brick): boolean {
  return BRICKS[brick.kind].unbreakable === 'untilUnlocked';
}

export function isKey(brick: Brick): boolean {
  return BRICKS[brick.kind].isKey === true;
}

export function isCore(brick: Brick): boolean {
  return BRICKS[brick.kind].isCore === true;
}

export function hasBrick({ bricks }: State, test: (brick: Brick) => boolean): boolean {
  return bricks.some((brick) => brick && test(brick));
}

/** It never goes, and a level is cleared with it still standing. */
export function isPermanent(brick: Brick): boolean {
  return BRICKS[brick.kind].unbreakable === 'always';
}

export function isSolid(state: State, brick: Brick): boolean {
  const { solidDuring } = BRICKS[brick.kind];
  const isDay = state.phaseTicks % (BRICK.dayTicks * 2) < BRICK.dayTicks;
  return !solidDuring || solidDuring === (isDay ? 'day' : 'night');
}

/** Whether no more than so many bricks are left to clear. It stops early, since every tick asks. */
export function hasAtMostBricks({ bricks }: State, limit: number): boolean {
  let left = 0;
  for (const brick of bricks) {
    if (brick && !isPermanent(brick) && ++left > limit) return false;
  }
  return true;
}

/** The cell of the nearest breakable brick. Keys, roots and weak points come first, unless told not to. */
export function nearestTarget(state: State, from: Point, hasPriorities = true): number | null {
  let nearest: number | null = null;
  let lowestCost = Infinity;
  state.bricks.forEach((brick, cell) => {
    if (!brick || !isBreakable(brick)) return;
    const distanceSquared =
      square(cellX(state, cell) - from.x) + square(cellY(state, cell) - from.y);
    const priority = hasPriorities ? (BRICKS[brick.kind].priority ?? 0) : 0;
    const cost = distanceSquared - priority * PRIORITY_WEIGHT;
    if (cost >= lowestCost) return;
    lowestCost = cost;
    nearest = cell;
  });
  return nearest;
}

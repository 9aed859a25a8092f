// Questions about the bricks that are standing.
import type { Point } from '../../../engine/sim/body';
import { square } from '../../../engine/sim/portable';
import { BRICKS } from '../content/bricks';
import { cellX, cellY } from './court';
import type { Brick, State } from './state';
import { BRICK } from './tuning';

/** More than any squared distance on a court, so that any key is nearer than any other brick. */
const KEY_PRIORITY = 1e7;

export function isBreakable(brick: Brick): boolean {
  return !BRICKS[brick.kind].unbreakable;
}

export function isLock(brick: Brick): boolean {
  return BRICKS[brick.kind].unbreakable === 'untilUnlocked';
}

export function isKey(brick: Brick): boolean {
  return BRICKS[brick.kind].isKey === true;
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

/** The cell of the nearest breakable brick. Keys come first, since they open the locks. */
export function nearestTarget({ bricks, court }: State, from: Point): number | null {
  let nearest: number | null = null;
  let lowestCost = Infinity;
  bricks.forEach((brick, cell) => {
    if (!brick || !isBreakable(brick)) return;
    const distanceSquared =
      square(cellX(court, cell) - from.x) + square(cellY(court, cell) - from.y);
    const cost = distanceSquared - (isKey(brick) ? KEY_PRIORITY : 0);
    if (cost >= lowestCost) return;
    lowestCost = cost;
    nearest = cell;
  });
  return nearest;
}

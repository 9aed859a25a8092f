// Questions about the bricks that are standing.
import type { Point } from '../../../engine/sim/body';
import { cellX, cellY } from './court';
import type { Brick, State } from './state';
import { BRICK } from './tuning';

export function isBreakable(brick: Brick): boolean {
  return brick.kind !== 'steel' && brick.kind !== 'lock';
}

/** The sun's bricks and the moon's take turns; things pass through those that are away. */
export function isSolid(state: State, brick: Brick): boolean {
  const isDay = state.phaseTicks % (BRICK.dayTicks * 2) < BRICK.dayTicks;
  return brick.kind !== (isDay ? 'moon' : 'sun');
}

/** All but steel must go. Locks do when their keys have. */
export function bricksLeft({ bricks }: State): number {
  let left = 0;
  for (let cell = 0; cell < bricks.length; cell++) {
    const brick = bricks[cell];
    if (brick && brick.kind !== 'steel') left++;
  }
  return left;
}

/** The cell of the nearest breakable brick. Keys come first, since they open the way. */
export function nearestTarget(state: State, from: Point): number | null {
  let nearest = null;
  let least = Infinity;
  for (let cell = 0; cell < state.bricks.length; cell++) {
    const brick = state.bricks[cell];
    if (!brick || !isBreakable(brick)) continue;
    const awayX = cellX(state.court, cell) - from.x;
    const awayY = cellY(state.court, cell) - from.y;
    const cost = awayX * awayX + awayY * awayY - (brick.kind === 'key' ? 1e7 : 0);
    if (cost < least) {
      least = cost;
      nearest = cell;
    }
  }
  return nearest;
}

// Finds what a ship, a bullet or a missile has run into.
import type { Body, Point } from '../../../engine/sim/body';
import { WrapGrid } from '../../../engine/sim/grid';
import { MISS, polygonsOverlap, sweepPoint } from '../../../engine/sim/polygon';
import { wrappedDelta, wrappedDistance } from '../../../engine/sim/wrap';
import { ENEMIES } from '../content/enemies';
import { ROCKS } from '../content/rocks';
import { isArmoured } from './bosses';
import { hullOf } from './hulls';
import type { Enemy, Rock, Ship, State, Target } from './state';
import { ROCK_SHAPE } from './tuning';

/** No two bodies get this much closer in one tick. */
const LONGEST_STRIDE = 18;
const LARGEST_ROCK_SCALE = Math.max(...Object.values(ROCKS).map(({ scale }) => scale));
const LARGEST_RADIUS = Math.max(
  LARGEST_ROCK_SCALE * ROCK_SHAPE.mostRadius,
  ...Object.values(ENEMIES).map(({ hull }) => hull.radius),
);
const POINT_REACH = Math.ceil(LARGEST_RADIUS) + LONGEST_STRIDE;

/** Filled afresh in each tick, so it carries nothing from one state to another. */
const grid = new WrapGrid<Rock>(POINT_REACH);

/** Call once the rocks have moved. Pieces that break off later are met from the next tick on. */
export function indexRocks(state: State): void {
  grid.fill(state.rocks, state.field);
}

export function isPresent(enemy: Enemy): boolean {
  return enemy.warningTicks === 0 && enemy.health > 0;
}

/** Shot down, or gone from the field by itself. */
export function isDestroyed(enemy: Enemy): boolean {
  return enemy.health === 0;
}

/** The first rock on a point's path through this tick. */
export function rockInPath({ field }: State, point: Body, ignoredId = -1): Rock | undefined {
  let first: Rock | undefined;
  let earliest = MISS;
  grid.search(point, POINT_REACH);
  for (let rock = grid.next(); rock; rock = grid.next()) {
    const time =
      rock.isBroken || rock.id === ignoredId ? MISS : sweepPoint(point, rock.outline, rock, field);
    if (time < earliest) {
      earliest = time;
      first = rock;
    }
  }
  return first;
}

/** Enemies fly above the rocks, so they are met first. */
export function targetInPath(state: State, point: Body, ignoredId = -1): Target | undefined {
  const { x, y } = point;
  for (const enemy of state.enemies) {
    if (!isPresent(enemy) || enemy.id === ignoredId) continue;
    // Most are far off, and this costs much less than finding the hull.
    if (Math.abs(wrappedDelta(x, enemy.x, state.field.width)) > POINT_REACH) continue;
    if (Math.abs(wrappedDelta(y, enemy.y, state.field.height)) > POINT_REACH) continue;
    if (sweepPoint(point, ENEMIES[enemy.kind].hull, enemy, state.field) !== MISS) return enemy;
  }
  return rockInPath(state, point, ignoredId);
}

export function targetTouching({ enemies, field }: State, ship: Ship): Target | undefined {
  const hull = hullOf(ship);
  for (const enemy of enemies) {
    if (!isPresent(enemy)) continue;
    if (polygonsOverlap(hull, ship, ENEMIES[enemy.kind].hull, enemy, field)) return enemy;
  }
  grid.search(ship, POINT_REACH + hull.radius);
  for (let rock = grid.next(); rock; rock = grid.next()) {
    if (!rock.isBroken && polygonsOverlap(hull, ship, rock.outline, rock, field)) return rock;
  }
  return undefined;
}

/** The target that can be hurt whose rim is nearest to a point, if that is within reach. */
export function nearestTarget(
  state: State,
  point: Point,
  reach: number,
  ignoredId = -1,
): Target | undefined {
  let nearest: Target | undefined;
  let leastGap = reach;
  for (const enemy of state.enemies) {
    const gap = wrappedDistance(point, enemy, state.field) - ENEMIES[enemy.kind].hull.radius;
    if (gap >= leastGap || enemy.id === ignoredId || !isPresent(enemy) || isArmoured(state, enemy))
      continue;
    leastGap = gap;
    nearest = enemy;
  }
  grid.search(point, POINT_REACH + reach);
  for (let rock = grid.next(); rock; rock = grid.next()) {
    const gap = wrappedDistance(point, rock, state.field) - rock.outline.radius;
    if (gap >= leastGap || rock.id === ignoredId || rock.isBroken) continue;
    leastGap = gap;
    nearest = rock;
  }
  return nearest;
}

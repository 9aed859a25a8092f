// Finds what a ship, a bullet or a missile has run into.
import type { Body } from '../../../engine/sim/body';
import { WrapGrid } from '../../../engine/sim/grid';
import { MISS, polygonsOverlap, sweepPoint } from '../../../engine/sim/polygon';
import { ENEMIES } from '../content/enemies';
import { ROCKS } from '../content/rocks';
import { SHIP_HULL } from './hulls';
import type { Enemy, Rock, Ship, State, Target } from './state';
import { ROCK_SHAPE } from './tuning';

/** No two bodies get this much closer in one tick. */
const LONGEST_STRIDE = 12;
const LARGEST_ROCK_SCALE = Math.max(...Object.values(ROCKS).map(({ scale }) => scale));
const POINT_REACH = Math.ceil(LARGEST_ROCK_SCALE * ROCK_SHAPE.mostRadius) + LONGEST_STRIDE;
const SHIP_REACH = Math.ceil(POINT_REACH + SHIP_HULL.radius);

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
export function rockInPath({ field }: State, point: Body): Rock | undefined {
  let first: Rock | undefined;
  let earliest = MISS;
  grid.search(point, POINT_REACH);
  for (let rock = grid.next(); rock; rock = grid.next()) {
    const time = rock.isBroken ? MISS : sweepPoint(point, rock.outline, rock, field);
    if (time < earliest) {
      earliest = time;
      first = rock;
    }
  }
  return first;
}

/** Enemies fly above the rocks, so they are met first. */
export function targetInPath(state: State, point: Body): Target | undefined {
  for (const enemy of state.enemies) {
    if (!isPresent(enemy)) continue;
    if (sweepPoint(point, ENEMIES[enemy.kind].hull, enemy, state.field) !== MISS) return enemy;
  }
  return rockInPath(state, point);
}

export function targetTouching({ enemies, field }: State, ship: Ship): Target | undefined {
  for (const enemy of enemies) {
    if (!isPresent(enemy)) continue;
    if (polygonsOverlap(SHIP_HULL, ship, ENEMIES[enemy.kind].hull, enemy, field)) return enemy;
  }
  grid.search(ship, SHIP_REACH);
  for (let rock = grid.next(); rock; rock = grid.next()) {
    if (!rock.isBroken && polygonsOverlap(SHIP_HULL, ship, rock.outline, rock, field)) return rock;
  }
  return undefined;
}

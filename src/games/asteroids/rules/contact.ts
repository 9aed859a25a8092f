// Finds what a ship, a bullet or a missile has run into.
import type { Body } from '../../../engine/sim/body';
import { WrapGrid } from '../../../engine/sim/grid';
import { itemAt } from '../../../engine/sim/list';
import { MISS, polygonsOverlap, sweepPoint } from '../../../engine/sim/polygon';
import { ENEMY_HULLS, SHIP_HULL } from './hulls';
import type { Enemy, Rock, Ship, State, Target } from './state';
import { ROCK_SHAPE, ROCKS } from './tuning';

/** More than any two bodies close by in one tick. */
const LONGEST_STRIDE = 12;
const POINT_REACH = Math.ceil(ROCKS.large.size * ROCK_SHAPE.mostRadius) + LONGEST_STRIDE;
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
  for (let index = 0; index < state.enemies.length; index++) {
    const enemy = itemAt(state.enemies, index);
    if (!isPresent(enemy)) continue;
    if (sweepPoint(point, ENEMY_HULLS[enemy.kind], enemy, state.field) !== MISS) return enemy;
  }
  return rockInPath(state, point);
}

export function targetTouching({ enemies, field }: State, ship: Ship): Target | undefined {
  for (let index = 0; index < enemies.length; index++) {
    const enemy = itemAt(enemies, index);
    if (!isPresent(enemy)) continue;
    if (polygonsOverlap(SHIP_HULL, ship, ENEMY_HULLS[enemy.kind], enemy, field)) return enemy;
  }
  grid.search(ship, SHIP_REACH);
  for (let rock = grid.next(); rock; rock = grid.next()) {
    if (!rock.isBroken && polygonsOverlap(SHIP_HULL, ship, rock.outline, rock, field)) return rock;
  }
  return undefined;
}

// The outlines that are both drawn and hit. Enemies are seen from above, so that they look right
// whichever way the screen is turned.
import type { Point } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { createPolygon, type Polygon } from '../../../engine/sim/polygon';
import type { EnemyKind, Target } from './state';
import { SHIP } from './tuning';

/** Corners evenly spaced round the centre, taking the given radii in turn. */
function star(corners: number, ...radii: number[]): Polygon {
  return createPolygon(
    Array.from({ length: corners }, (_, index) => ({
      x: Math.cos((index / corners) * FULL_TURN) * itemAt(radii, index),
      y: Math.sin((index / corners) * FULL_TURN) * itemAt(radii, index),
    })),
  );
}

/** From the nose, down one side to the tail, and back up its mirror image. */
function winged(nose: number, side: Point[], tail: number): Polygon {
  const otherSide = side.map(({ x, y }) => ({ x, y: -y })).reverse();
  return createPolygon([{ x: nose, y: 0 }, ...side, { x: tail, y: 0 }, ...otherSide]);
}

export const SHIP_HULL = winged(SHIP.nose, [{ x: -15, y: 12 }], -8);

/** Larger than the missile looks, so that shooting one down is fair. */
export const MISSILE_HULL = star(8, 14);

export const ENEMY_HULLS: Record<EnemyKind, Polygon> = {
  saucer: star(20, 24),
  scout: star(12, 19, 12, 12, 12),
  carrier: winged(
    34,
    [
      { x: 22, y: 9 },
      { x: 6, y: 11 },
      { x: -6, y: 32 },
      { x: -22, y: 32 },
      { x: -16, y: 11 },
      { x: -26, y: 8 },
    ],
    -26,
  ),
  mine: star(16, 17, 9),
  steel: star(6, 32),
  boss: star(24, 70, 62, 42, 42, 42, 62),
};

export function outlineOf(target: Target): Polygon {
  return 'outline' in target ? target.outline : ENEMY_HULLS[target.kind];
}

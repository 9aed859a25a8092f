// The outlines that are both drawn and hit.
import type { Polygon } from '../../../engine/sim/polygon';
import { ENEMIES } from '../content/enemies';
import { star, winged } from '../content/shapes';
import type { Target } from './state';
import { SHIP } from './tuning';

export const SHIP_HULL = winged(SHIP.nose, [{ x: -15, y: 12 }], -8);

/** Larger than the missile looks, so that shooting one down is fair. */
export const MISSILE_HULL = star(8, 14);

export function outlineOf(target: Target): Polygon {
  return 'outline' in target ? target.outline : ENEMIES[target.kind].hull;
}

// The outlines that are both drawn and hit.
import type { Polygon } from '../../../engine/sim/polygon';
import { ENEMIES } from '../content/enemies';
import { star } from '../content/shapes';
import { MODELS } from '../content/ships';
import type { Rock, Ship, Target } from './state';

/** Larger than the missile looks, so that shooting one down is fair. */
export const MISSILE_HULL = star(8, 14);

export function hullOf({ model }: Ship): Polygon {
  return MODELS[model].hull;
}

export function isRock(target: Target): target is Rock {
  return 'outline' in target;
}

export function outlineOf(target: Target): Polygon {
  return isRock(target) ? target.outline : ENEMIES[target.kind].hull;
}

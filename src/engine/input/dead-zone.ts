import { clamp } from '../sim/math';

const DEAD_SHARE = 0.18;
/** Thumbs and worn sticks stop short of the rim. */
const FULL_SHARE = 0.85;

/** A stick's output, from 0 to 1, for its share of full travel. */
export function stickStrength(travelShare: number): number {
  return clamp((travelShare - DEAD_SHARE) / (FULL_SHARE - DEAD_SHARE), 0, 1);
}

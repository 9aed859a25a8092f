import type { MissileId } from './missiles';
import { POWER_IDS, type PowerId } from './powers';

/** All that a daily's twist can change in the rules. They read these, and never a twist's id. */
export interface Conditions {
  lives: number;
  /** Every missile is of this kind. With none, the kinds join one by one. */
  only?: MissileId;
  /** Missiles in one launch, evenly spaced around the plane. */
  volley: number;
  /** These multiply the wait between launches, the plane's speed, and a near miss's points. */
  gapScale: number;
  speedScale: number;
  nearMissScale: number;
  /** The wait between pickups. One in `powerEvery` is a power, and the rest are stars. */
  pickupSeconds: number;
  powerEvery: number;
  powers: readonly PowerId[];
}

export const USUAL: Conditions = {
  lives: 1,
  volley: 1,
  gapScale: 1,
  speedScale: 1,
  nearMissScale: 1,
  pickupSeconds: 3,
  powerEvery: 5,
  powers: POWER_IDS,
};

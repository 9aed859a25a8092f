import type { Color } from '../../../engine/render/colors';
import type { Homing } from '../../../engine/sim/homing';
import { idsOf } from '../../../engine/sim/list';

export type MissileId = 'dart' | 'racer' | 'weaver' | 'hound' | 'cluster' | 'hunter';

export interface MissileSpec extends Required<Homing> {
  /** When it joins the run. */
  fromSeconds: number;
  fuelSeconds: number;
  /** It aims where the plane will be in this time. */
  leadSeconds: number;
  /** It aims up to this many radians to each side in turn, until it locks on. */
  weave: number;
  /** When it locks on, it bursts into a fan of these. */
  splitsInto?: MissileId;
  color: Color;
  /** SVG path data with its nose along x. */
  outline: string;
}

const DART: MissileSpec = {
  fromSeconds: 0,
  fuelSeconds: 13,
  speed: 250,
  lockedSpeed: 290,
  lockRadius: 130,
  turnShare: 0.08,
  turnRadius: 150,
  leadSeconds: 0,
  weave: 0,
  color: 'rose',
  outline: 'M14 0Q9-5-5-4l-7-5 2 9-2 9 7-5Q9 5 14 0z',
};

/** In the order in which they join. Each is faster than every plane, and turns wider. */
export const MISSILES: Record<MissileId, MissileSpec> = {
  dart: DART,
  racer: {
    ...DART,
    fromSeconds: 18,
    fuelSeconds: 8,
    speed: 340,
    lockedSpeed: 390,
    turnRadius: 220,
    color: 'coral',
    outline: 'M18 0 6-3H-10l-7-4 2 7-2 7 7-4H6z',
  },
  weaver: {
    ...DART,
    fromSeconds: 36,
    speed: 275,
    lockedSpeed: 300,
    weave: 0.9,
    color: 'violet',
    outline: 'M14 0 4-10 1-3-9-10-7-3-13 0-7 3-9 10 1 3 4 10z',
  },
  hound: {
    ...DART,
    fromSeconds: 58,
    fuelSeconds: 18,
    speed: 220,
    lockedSpeed: 240,
    turnRadius: 112,
    color: 'coral',
    outline: 'M-4-6A9 9 0 1 1-4 6L-13 9-9 0-13-9z',
  },
  cluster: {
    ...DART,
    fromSeconds: 78,
    lockRadius: 250,
    splitsInto: 'dart',
    color: 'violet',
    outline: 'M16 0 9-4l3-5-6-2H-12l3 7-4 4 4 4-3 7H6l6-2-3-5zM-9-4H9M-9 4H9',
  },
  hunter: {
    ...DART,
    fromSeconds: 112,
    speed: 270,
    lockedSpeed: 310,
    turnRadius: 180,
    leadSeconds: 0.4,
    outline: 'M15 0 3-4 6-13-10-5-6 0-10 5 6 13 3 4z',
  },
};

export const MISSILE_IDS = idsOf(MISSILES);

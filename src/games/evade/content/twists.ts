import { twistOfDay, type Targets } from '../../../contract/daily';
import { idsOf } from '../../../engine/sim/list';
import { USUAL, type Conditions } from './conditions';
import type { PlaneId } from './planes';
import { DAY, DUSK, NIGHT, type Sky } from './worlds';

/** Words: `twist.<id>.name` and `.description`. */
interface Twist extends Conditions {
  sky: Sky;
  plane: PlaneId;
  targets: Targets;
}

const DAILY = { ...USUAL, lives: 3, plane: 'swift' } as const;

export const TWISTS = {
  swarm: { ...DAILY, sky: DAY, only: 'dart', gapScale: 0.6, targets: [7000, 50_000, 80_000] },
  pairs: { ...DAILY, sky: DUSK, volley: 2, gapScale: 1.7, targets: [6000, 23_000, 48_000] },
  race: {
    ...DAILY,
    sky: DAY,
    only: 'racer',
    speedScale: 1.4,
    gapScale: 0.7,
    targets: [10_000, 19_000, 24_000],
  },
  clusters: {
    ...DAILY,
    sky: NIGHT,
    only: 'cluster',
    gapScale: 1.8,
    targets: [18_000, 100_000, 150_000],
  },
  hounds: { ...DAILY, sky: DUSK, only: 'hound', plane: 'moth', targets: [5000, 22_000, 29_000] },
  nearMisses: {
    ...DAILY,
    sky: NIGHT,
    plane: 'comet',
    nearMissScale: 10,
    targets: [9000, 28_000, 41_000],
  },
  stars: {
    ...DAILY,
    sky: NIGHT,
    pickupSeconds: 1,
    powerEvery: 15,
    targets: [5000, 22_000, 28_000],
  },
  flares: {
    ...DAILY,
    sky: DUSK,
    powers: ['flares'],
    powerEvery: 2,
    gapScale: 0.7,
    targets: [18_000, 100_000, 190_000],
  },
  weavers: { ...DAILY, sky: DAY, only: 'weaver', plane: 'kite', targets: [4000, 16_500, 22_000] },
} satisfies Record<string, Twist>;

export const TWIST_IDS = idsOf(TWISTS);
export type TwistId = keyof typeof TWISTS;

/** Differs from the other games', so that their twists do not change in step. */
const TWIST_STREAM = 4;

export function twistIdOf(seed: number): TwistId {
  return twistOfDay(TWIST_IDS, seed, TWIST_STREAM);
}

export function conditionsOf({ twist }: { twist: TwistId | null }): Conditions {
  return twist ? TWISTS[twist] : USUAL;
}

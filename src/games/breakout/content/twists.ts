import { twistOfDay, type Targets } from '../../../contract/daily';
import { idsOf } from '../../../engine/sim/list';
import type { Modifiers } from './modifiers';
import type { WorldId } from './worlds';

/** What a twist asks of each generated wall. */
export interface WallStyle {
  /** The row under the wall, as a grid writes it. */
  guard?: string;
  explosivePairs?: number;
  /** Its rows slide, left and right by turns. */
  slides?: boolean;
}

/** Its modifiers apply all through a daily. Words: `twist.<id>.name` and `.description`. */
interface Twist extends Modifiers, WallStyle {
  world: WorldId;
  targets: Targets;
}

const TABLE = {
  threeBalls: { world: 'dawn', adds: { extraServeBalls: 2 }, targets: [10_000, 34_000, 37_000] },
  lasers: { world: 'shore', adds: { boltsPerReturn: 3 }, targets: [11_000, 34_000, 38_000] },
  explosives: {
    world: 'city',
    explosivePairs: 6,
    adds: { indirectBonus: 1 },
    targets: [12_000, 46_000, 55_000],
  },
  fireball: {
    world: 'furnace',
    guard: '..#.....#..',
    adds: { fireball: 1 },
    targets: [11_000, 27_000, 32_000],
  },
  reversed: {
    world: 'castle',
    multiplies: { returnAngleScale: -1 },
    targets: [4000, 25_000, 30_000],
  },
  coins: { world: 'desert', adds: { coinChance: 1 }, targets: [12_000, 100_000, 135_000] },
  sliding: { world: 'clouds', slides: true, targets: [4500, 27_000, 32_000] },
  descent: {
    world: 'glacier',
    guard: '...........!',
    multiplies: { threatScale: 1.5 },
    targets: [5000, 28_000, 32_000],
  },
  steering: { world: 'jungle', adds: { steeringDegrees: 120 }, targets: [3000, 19_500, 23_000] },
  bumpers: { world: 'funfair', guard: '.+...+...+.', targets: [5000, 40_000, 49_000] },
  gravity: { world: 'orbit', guard: '.%...%...%.', targets: [4000, 22_000, 27_000] },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof TABLE;
export const TWISTS: Record<TwistId, Twist> = TABLE;
export const TWIST_IDS = idsOf(TWISTS);

/** Differs from the other games', so that their twists do not change in step. */
const TWIST_STREAM = 1;

export function twistIdOf(seed: number): TwistId {
  return twistOfDay(TWIST_IDS, seed, TWIST_STREAM);
}

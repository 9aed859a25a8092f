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
  /** The beginner bot's median score, the practised bot's, and the score that it beats once in eight. */
  targets: Targets;
}

const TABLE = {
  threeBalls: { world: 'dawn', adds: { extraServeBalls: 2 }, targets: [11_000, 33_500, 36_700] },
  lasers: { world: 'shore', adds: { boltsPerReturn: 3 }, targets: [10_500, 33_900, 37_400] },
  explosives: {
    world: 'city',
    explosivePairs: 6,
    adds: { indirectBonus: 1 },
    targets: [13_000, 46_400, 53_700],
  },
  fireball: {
    world: 'furnace',
    guard: '..#.....#..',
    adds: { fireball: 1 },
    targets: [14_000, 27_100, 31_900],
  },
  reversed: {
    world: 'castle',
    multiplies: { returnAngleScale: -1 },
    targets: [2500, 25_500, 30_300],
  },
  coins: { world: 'desert', adds: { coinChance: 1 }, targets: [9000, 113_500, 141_000] },
  sliding: { world: 'clouds', slides: true, targets: [4000, 28_000, 32_500] },
  descent: {
    world: 'glacier',
    guard: '...........!',
    multiplies: { threatScale: 1.5 },
    targets: [3000, 28_700, 33_900],
  },
  steering: { world: 'jungle', adds: { steeringDegrees: 120 }, targets: [2000, 20_000, 24_300] },
  bumpers: { world: 'funfair', guard: '.+...+...+.', targets: [4000, 39_700, 47_800] },
  gravity: { world: 'orbit', guard: '.%...%...%.', targets: [3000, 22_600, 27_300] },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof TABLE;
export const TWISTS: Record<TwistId, Twist> = TABLE;
export const TWIST_IDS = idsOf(TWISTS);

/** Differs from the other games', so that their twists do not change in step. */
const TWIST_STREAM = 1;

export function twistIdOf(seed: number): TwistId {
  return twistOfDay(TWIST_IDS, seed, TWIST_STREAM);
}

// Words: `ship.<id>.name` and `.description`.
import { idsOf } from '../../../engine/sim/list';
import type { Polygon } from '../../../engine/sim/polygon';
import { mirrored } from './shapes';
import type { Gain } from './traits';

interface ModelSpec {
  /** The rank that opens it. */
  rank: number;
  /** Both drawn and hit. */
  hull: Polygon;
  /** SVG path data, filled. */
  lights: string;
  gain: Gain;
}

const TABLE = {
  /** The plain ship, and Classic's only one. */
  dart: {
    rank: 1,
    hull: mirrored([22.5, 0], [-15, 12], [-8, 0]),
    lights: 'M9 0-2 3.5 0 0-2-3.5z',
    gain: {},
  },
  wasp: {
    rank: 3,
    hull: mirrored([17, 0], [2, 5], [7, 14], [-11, 9], [-6, 4], [-13, 0]),
    lights: 'M9 0 0 2.5-4 0 0-2.5z',
    gain: { thrust: 0.35, topSpeed: 0.12, fireRate: 0.4, shotLife: -0.1, damage: -0.2 },
  },
  bastion: {
    rank: 9,
    hull: mirrored([19, 0], [12, 9], [4, 9], [1, 15], [-14, 14], [-11, 0]),
    lights: 'M11-3V3H0V-3zM-3 8v3h-7V8zM-3-8v-3h-7v3z',
    gain: { topSpeed: -0.25, fireRate: -0.42, spreadPairs: 1, shotLife: -0.05 },
  },
  lancer: {
    rank: 15,
    hull: mirrored([27, 0], [0, 4.5], [-14, 11], [-11, 4], [-15, 0]),
    lights: 'M16 0-8 2V-2z',
    gain: {
      topSpeed: 0.1,
      fireRate: -0.3,
      shotSpeed: 0.7,
      shotLife: -0.2,
      pierces: 1,
      damage: 0.2,
    },
  },
} satisfies Record<string, ModelSpec>;

export type Model = keyof typeof TABLE;

export const MODELS: Record<Model, ModelSpec> = TABLE;
export const MODEL_IDS = idsOf(MODELS);

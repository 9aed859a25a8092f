import { idsOf } from '../../../engine/sim/list';

interface RockSpec {
  /** In world units. The radii in `ROCK_SHAPE` are shares of this. */
  scale: number;
  leastCorners: number;
  mostCorners: number;
  points: number;
  speed: number;
}

export const ROCKS = {
  large: { scale: 90, leastCorners: 8, mostCorners: 14, points: 20, speed: 34 },
  medium: { scale: 50, leastCorners: 6, mostCorners: 10, points: 50, speed: 60 },
  small: { scale: 25, leastCorners: 5, mostCorners: 8, points: 100, speed: 88 },
} satisfies Record<string, RockSpec>;

export type RockSize = keyof typeof ROCKS;

export const ROCK_SIZES = idsOf(ROCKS);

interface MaterialSpec {
  /** What a rock of each size breaks into. */
  pieces: Record<RockSize, readonly RockSize[]>;
  /** The hits that a rock takes, unless it is small. */
  health: number;
  /** Shots that a large rock spits as it breaks. */
  embers?: number;
}

const HALVES: MaterialSpec['pieces'] = {
  large: ['medium', 'medium'],
  medium: ['small', 'small'],
  small: [],
};

/** Words: `rock.<id>.name` and `.description`. */
const MATERIAL_TABLE = {
  stone: { pieces: HALVES, health: 1 },
  ice: { pieces: { ...HALVES, large: ['small', 'small', 'medium', 'small', 'small'] }, health: 1 },
  magma: { pieces: HALVES, health: 1, embers: 3 },
  crystal: { pieces: HALVES, health: 2 },
} satisfies Record<string, MaterialSpec>;

export type Material = keyof typeof MATERIAL_TABLE;

export const MATERIALS: Record<Material, MaterialSpec> = MATERIAL_TABLE;
export const MATERIAL_IDS = idsOf(MATERIALS);

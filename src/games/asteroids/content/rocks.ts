import { idsOf } from '../../../engine/sim/list';

export interface RockSpec {
  /** In world units. The radii in `ROCK_SHAPE` are shares of this. */
  scale: number;
  leastCorners: number;
  mostCorners: number;
  points: number;
  speed: number;
  /** It breaks into two of these. */
  splitsInto?: RockSize;
  /** Which of the view's explosions it makes. */
  blast: 'large' | 'medium' | 'small';
}

const TABLE = {
  large: {
    scale: 90,
    leastCorners: 8,
    mostCorners: 14,
    points: 20,
    speed: 34,
    splitsInto: 'medium',
    blast: 'large',
  },
  medium: {
    scale: 50,
    leastCorners: 6,
    mostCorners: 10,
    points: 50,
    speed: 60,
    splitsInto: 'small',
    blast: 'medium',
  },
  small: { scale: 25, leastCorners: 5, mostCorners: 8, points: 100, speed: 88, blast: 'small' },
} as const;

export type RockSize = keyof typeof TABLE;

export const ROCKS: Record<RockSize, RockSpec> = TABLE;
export const ROCK_SIZES = idsOf(ROCKS);

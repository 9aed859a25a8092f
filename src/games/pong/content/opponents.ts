// The computer players. Words: `opponent.<id>.name` and `.description`.
import { idsOf } from '../../../engine/sim/list';
import type { PowerId } from './powers';

/** Where a player sends the ball: straight back, anywhere, off a wall, to a corner, or out of reach. */
export type Aim = 'flat' | 'loose' | 'bank' | 'corner' | 'away';

export interface Opponent {
  /** Sets its reaction time, speed and error. About 0 to 1: see `RATING` in `rules/tuning.ts`. */
  rating: number;
  /** Multiplies the score for points and matches won against it. */
  rank: number;
  aim: Aim;
  /** The share of its returns that it swings through, for spin. */
  swingShare?: number;
  /** Multiplies the speed that its rating gives. */
  speedScale?: number;
  /** A power that it holds for the whole match. */
  power?: PowerId;
}

/** Match mode's difficulty levels. */
const LEVELS = {
  easy: { rating: 0.22, rank: 1, aim: 'loose' },
  medium: { rating: 0.46, rank: 2, aim: 'loose' },
  hard: { rating: 0.71, rank: 4, aim: 'corner', swingShare: 0.15 },
  expert: { rating: 0.92, rank: 7, aim: 'away', swingShare: 0.3 },
} satisfies Record<string, Opponent>;

/** The ladder, from its lowest rung up. */
const RIVALS = {
  rookie: { rating: -0.1, rank: 1, aim: 'loose' },
  wall: { rating: 0, rank: 2, aim: 'flat', power: 'grow', speedScale: 0.7 },
  sprinter: { rating: 0.18, rank: 3, aim: 'loose', speedScale: 2.4 },
  banker: { rating: 0.45, rank: 4, aim: 'bank' },
  spinner: { rating: 0.28, rank: 5, aim: 'flat', swingShare: 1, speedScale: 1.6 },
  hunter: { rating: 0.64, rank: 6, aim: 'corner' },
  cannon: { rating: 0.45, rank: 7, aim: 'loose', power: 'smash' },
  trickster: { rating: 0.22, rank: 8, aim: 'loose', power: 'curve' },
  champion: { rating: 1, rank: 9, aim: 'away', swingShare: 0.4 },
} satisfies Record<string, Opponent>;

export type LevelId = keyof typeof LEVELS;
export type RivalId = keyof typeof RIVALS;
export type OpponentId = LevelId | RivalId;

export const OPPONENTS: Record<OpponentId, Opponent> = { ...LEVELS, ...RIVALS };
export const LEVEL_IDS = idsOf(LEVELS);
export const RIVAL_IDS = idsOf(RIVALS);

// The computer players. Words: `opponent.<id>.name` and `.description`.
import { idsOf } from '../../../engine/sim/list';
import type { CourtId } from './courts';
import type { PerkId } from './perks';

/** Where a player sends the ball: straight back, anywhere, off a wall, to a corner, or out of reach. */
export type Aim = 'flat' | 'loose' | 'bank' | 'corner' | 'away';

interface Opponent {
  /** Sets its reaction time, speed and error. About 0 to 1: see `RATING` in `rules/tuning.ts`. */
  rating: number;
  /** Multiplies the score for points and matches won against it. */
  scoreScale: number;
  aim: Aim;
  /** The share of its returns that it swings through, for spin. */
  swingShare?: number;
  /** Multiplies the speed that its rating gives. */
  speedScale?: number;
  /** The share of its chances to smash that it takes. */
  smashShare?: number;
  /** From 0 to 1: how much its error depends on how far it must run. By default, `AI.strain`. */
  strain?: number;
  /** A smash does not unsettle it, and it tries to counter each one. */
  isCounterer?: boolean;
}

interface Rival extends Opponent {
  court: CourtId;
  perk: PerkId;
}

/** Match mode's difficulty levels. */
const LEVELS = {
  easy: { rating: -0.16, scoreScale: 1, aim: 'flat' },
  medium: { rating: 0.41, scoreScale: 2, aim: 'loose', smashShare: 0.3 },
  hard: { rating: 0.66, scoreScale: 4, aim: 'corner', swingShare: 0.15, smashShare: 0.6 },
  expert: { rating: 0.9, scoreScale: 7, aim: 'away', swingShare: 0.3, smashShare: 1 },
} satisfies Record<string, Opponent>;

/** The ladder, from its lowest rung up. */
const RIVAL_TABLE = {
  rookie: { rating: -0.3, scoreScale: 1, aim: 'loose', court: 'rings', perk: 'eager' },
  wall: {
    rating: -0.2,
    scoreScale: 2,
    aim: 'flat',
    speedScale: 0.8,
    strain: 1,
    court: 'ramparts',
    perk: 'broad',
  },
  sprinter: {
    rating: -0.05,
    scoreScale: 3,
    aim: 'loose',
    speedScale: 2.4,
    strain: 0,
    smashShare: 0.3,
    court: 'ice',
    perk: 'swift',
  },
  banker: {
    rating: 0.15,
    scoreScale: 4,
    aim: 'bank',
    smashShare: 0.3,
    court: 'bumpers',
    perk: 'cushion',
  },
  spinner: {
    rating: 0.19,
    scoreScale: 5,
    aim: 'flat',
    swingShare: 0.7,
    speedScale: 1.6,
    smashShare: 0.3,
    court: 'whirl',
    perk: 'topspin',
  },
  hunter: {
    rating: 0.25,
    scoreScale: 6,
    aim: 'corner',
    strain: 0.3,
    smashShare: 0.5,
    court: 'wind',
    perk: 'pinch',
  },
  cannon: {
    rating: 0.53,
    scoreScale: 7,
    aim: 'away',
    smashShare: 1,
    court: 'gate',
    perk: 'powder',
  },
  trickster: {
    rating: 0.36,
    scoreScale: 8,
    aim: 'loose',
    strain: 0.3,
    smashShare: 0.5,
    court: 'portals',
    perk: 'hook',
  },
  champion: {
    rating: 0.69,
    scoreScale: 9,
    aim: 'away',
    swingShare: 0.4,
    smashShare: 1,
    isCounterer: true,
    court: 'rails',
    perk: 'guard',
  },
} satisfies Record<string, Rival>;

export type LevelId = keyof typeof LEVELS;
export type RivalId = keyof typeof RIVAL_TABLE;
export type OpponentId = LevelId | RivalId;

export const RIVALS: Record<RivalId, Rival> = RIVAL_TABLE;
export const OPPONENTS: Record<OpponentId, Opponent> = { ...LEVELS, ...RIVALS };
export const LEVEL_IDS = idsOf(LEVELS);
export const RIVAL_IDS = idsOf(RIVALS);

export function isRival(id: OpponentId): id is RivalId {
  return id in RIVALS;
}

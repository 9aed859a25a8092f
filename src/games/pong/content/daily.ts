import { twistOfDay, type Targets } from '../../../contract/daily';
import { idsOf } from '../../../engine/sim/list';
import type { CourtId } from './courts';
import type { RivalId } from './opponents';
import type { TwistId } from './twists';

/** A day's match has one twist or one featured court, and takes its words from that. */
export type DailyMatch = ({ twist: TwistId; court?: never } | { court: CourtId; twist?: never }) & {
  /** It brings its world and its perk, but not its court. */
  rival: RivalId;
  /** Replaces the rival's own, so that every day is about as hard. */
  rating: number;
  /** Fewer where points come slowly, so that every day is about as long. */
  pointsToWin: number;
  targets: Targets;
};

const TABLE = {
  party: {
    twist: 'party',
    rival: 'rookie',
    rating: 0.25,
    pointsToWin: 11,
    targets: [2400, 9600, 11_700],
  },
  bricks: {
    twist: 'bricks',
    rival: 'wall',
    rating: 0.2,
    pointsToWin: 7,
    targets: [1200, 8900, 9900],
  },
  ice: {
    court: 'ice',
    rival: 'sprinter',
    rating: 0.2,
    pointsToWin: 9,
    targets: [1700, 8500, 10_300],
  },
  bumpers: {
    court: 'bumpers',
    rival: 'banker',
    rating: 0.3,
    pointsToWin: 9,
    targets: [2000, 8500, 9900],
  },
  twins: {
    twist: 'twins',
    rival: 'spinner',
    rating: 0.12,
    pointsToWin: 15,
    targets: [2900, 13_900, 15_900],
  },
  fog: {
    twist: 'fog',
    rival: 'hunter',
    rating: 0.25,
    pointsToWin: 15,
    targets: [1600, 12_100, 13_800],
  },
  turbo: {
    twist: 'turbo',
    rival: 'cannon',
    rating: 0.25,
    pointsToWin: 11,
    targets: [1800, 8500, 10_500],
  },
  portals: {
    court: 'portals',
    rival: 'trickster',
    rating: 0.12,
    pointsToWin: 11,
    targets: [1800, 9100, 10_500],
  },
  swerve: {
    twist: 'swerve',
    rival: 'trickster',
    rating: 0.15,
    pointsToWin: 11,
    targets: [1200, 8700, 10_300],
  },
  narrow: {
    twist: 'narrow',
    rival: 'champion',
    rating: 0.15,
    pointsToWin: 9,
    targets: [1200, 8100, 9500],
  },
} satisfies Record<string, DailyMatch>;

export type DailyId = keyof typeof TABLE;
export const DAILIES: Record<DailyId, DailyMatch> = TABLE;
export const DAILY_IDS = idsOf(TABLE);

/** Differs from the other games', so that their twists do not change in step. */
const TWIST_STREAM = 2;

export function dailyIdOf(seed: number): DailyId {
  return twistOfDay(DAILY_IDS, seed, TWIST_STREAM);
}

/** What its words are under: `.name` and `.description`. */
export function subjectOf(id: DailyId): `twist.${TwistId}` | `court.${CourtId}` {
  const match = DAILIES[id];
  return match.twist === undefined ? `court.${match.court}` : `twist.${match.twist}`;
}

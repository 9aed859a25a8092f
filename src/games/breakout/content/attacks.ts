import { secondsToTicks } from '../../../engine/sim/time';

export const HAZARD_KINDS = ['shard', 'seeker', 'beam', 'flood'] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

/** Words: `hazard.<kind>.name` and `.description`. Lengths are shares of the court's width. */
interface HazardType {
  halfWidth: number;
  /** It is only announced for this long. */
  warningTicks: number;
  /** Then a shot takes this long to reach the paddle, and a column burns for this long. */
  activeTicks: number;
  isColumn?: boolean;
  /** For the first half of its way, its aim follows the paddle at this many widths a second. */
  chaseSpeed?: number;
}

export const HAZARDS: Record<HazardKind, HazardType> = {
  shard: { halfWidth: 0.018, warningTicks: secondsToTicks(0.6), activeTicks: secondsToTicks(1.3) },
  seeker: {
    halfWidth: 0.026,
    warningTicks: secondsToTicks(0.6),
    activeTicks: secondsToTicks(2.6),
    chaseSpeed: 0.5,
  },
  beam: {
    halfWidth: 0.035,
    warningTicks: secondsToTicks(1.3),
    activeTicks: secondsToTicks(0.45),
    isColumn: true,
  },
  flood: {
    halfWidth: 0.18,
    warningTicks: secondsToTicks(1.7),
    activeTicks: secondsToTicks(0.6),
    isColumn: true,
  },
};

export interface Attack {
  hazard: HazardKind;
  /** Its aims are measured from the paddle, or from the side wall that is nearer to the paddle. */
  from: 'paddle' | 'side';
  aims: readonly number[];
  /** The time between one aim's hazard and the next's. */
  gapTicks?: number;
}

/** Each leaves room for the widest paddle that a run starts with. */
export const ATTACKS = {
  spit: { hazard: 'shard', from: 'paddle', aims: [0] },
  burst: { hazard: 'shard', from: 'paddle', aims: [0, 0, 0], gapTicks: secondsToTicks(0.16) },
  pincer: { hazard: 'shard', from: 'paddle', aims: [-0.3, 0.3] },
  hail: { hazard: 'shard', from: 'side', aims: [0.05, 0.17, 0.29, 0.41] },
  strafe: {
    hazard: 'shard',
    from: 'side',
    aims: [0.45, 0.32, 0.19, 0.06],
    gapTicks: secondsToTicks(0.22),
  },
  hunt: { hazard: 'seeker', from: 'paddle', aims: [0] },
  pack: { hazard: 'seeker', from: 'paddle', aims: [-0.2, 0.2], gapTicks: secondsToTicks(1.1) },
  beam: { hazard: 'beam', from: 'paddle', aims: [0] },
  cage: { hazard: 'beam', from: 'paddle', aims: [-0.32, 0.32] },
  sweep: {
    hazard: 'beam',
    from: 'side',
    aims: [0.05, 0.17, 0.29, 0.41],
    gapTicks: secondsToTicks(0.4),
  },
  wave: { hazard: 'flood', from: 'side', aims: [0.18] },
  tide: { hazard: 'flood', from: 'side', aims: [0.18, 0.82], gapTicks: secondsToTicks(1.5) },
} satisfies Record<string, Attack>;

export type AttackId = keyof typeof ATTACKS;

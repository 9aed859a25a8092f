// Perks, which players know as powers. A rival holds its own, and offers it when beaten.
// Ranks open three more to start with. Words: `perk.<id>.name` and `.description`.
import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';

/** What a perk or a pickup multiplies for the paddle that holds it. */
export interface Scales {
  length?: number;
  /** The length of the paddle at the other end. */
  otherLength?: number;
  returnSpeed?: number;
  /** The speed of its returns, at each wall. */
  wallSpeed?: number;
  smashSpeed?: number;
  spin?: number;
  /** The charge that a well-placed return adds. */
  charge?: number;
  /** The part of the paddle that counters a smash. */
  counterWidth?: number;
}

interface Perk extends Scales {
  badge: BadgeLook;
  /** Every return hooks back by this much spin. */
  hook?: number;
  /** Each match begins with a shield. */
  hasShield?: boolean;
  /** Each match begins with a smash ready. */
  startsCharged?: boolean;
  /** The paddle grows for each point that it is behind. */
  hasCatchUp?: boolean;
}

const TABLE = {
  eager: { badge: { symbol: 'M-6 0 0-6 6 0M-6 6 0 0 6 6', color: 'amber' }, charge: 2 },
  broad: { badge: { symbol: 'M-7-4H7V4H-7zM0-4V4', color: 'dim' }, length: 1.2 },
  swift: { badge: { symbol: 'M-7-4H3M-4 0H7M-7 4H3', color: 'ink' }, returnSpeed: 1.1 },
  cushion: { badge: { symbol: 'M-7-6H7M-6 6 0-3 6 6', color: 'mint' }, wallSpeed: 1.2 },
  topspin: {
    badge: { symbol: 'M0 0a2 2 0 0 1 4 0A4 4 0 0 1-5 0 6 6 0 0 1 5-6', color: 'violet' },
    spin: 1.6,
  },
  pinch: { badge: { symbol: 'M0-8V-3M0 8V3M-8 0H-3M8 0H3', color: 'coral' }, otherLength: 0.85 },
  powder: {
    badge: { symbol: 'M4 2A5 5 0 1 1 4 1.9M3-2 7-7', color: 'rose' },
    smashSpeed: 1.2,
  },
  hook: { badge: { symbol: 'M4-7V2A4.5 4.5 0 0 1-5 2V-1L-2 1', color: 'mint' }, hook: 120 },
  guard: { badge: { symbol: 'M-7 5V-4L-3 0 0-6 3 0 7-4V5z', color: 'gold' }, hasShield: true },
  charged: {
    badge: { symbol: 'M-7-4H5V4H-7zM8-1V1M-3-4V4M1-4V4', color: 'gold' },
    startsCharged: true,
  },
  mirror: { badge: { symbol: 'M-6-7V7M7-5-2 0 7 5', color: 'sky' }, counterWidth: 3 },
  comeback: { badge: { symbol: 'M-7-1-3 5 6-5M1-6H7V0', color: 'rose' }, hasCatchUp: true },
} satisfies Record<string, Perk>;

export type PerkId = keyof typeof TABLE;
export const PERKS: Record<PerkId, Perk> = TABLE;
export const PERK_IDS = idsOf(PERKS);

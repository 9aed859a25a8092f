// Words: `pickup.<id>.name` and `.description`.
import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';
import type { Gain } from './traits';

interface PowerSpec {
  badge: BadgeLook;
  /** What it adds to the ship's gun while it lasts. */
  gain?: Gain;
}

const POWER_TABLE = {
  spread: {
    badge: { symbol: 'M0 2v-10M-3 3-7-5M3 3 7-5M0 7v.1', color: 'amber' },
    gain: { spreadPairs: 1 },
  },
  rapid: {
    badge: { symbol: 'M-5 0 0-6 5 0M-5 6 0 0 5 6', color: 'gold' },
    gain: { fireRate: 1 },
  },
  pierce: {
    badge: { symbol: 'M0 8V-8M-4-4 0-8 4-4M-7 2h3M4 2h3', color: 'violet' },
    gain: { pierces: 2, damage: 1 },
  },
  shield: { badge: { symbol: 'M0-7 6-5Q7 4 0 8-7 4-6-5z', color: 'sky' } },
  missiles: {
    badge: { symbol: 'M0-5a5 5 0 1 0 .01 0M0-8v4M0 8V4M-8 0h4M8 0H4', color: 'ink' },
  },
} satisfies Record<string, PowerSpec>;

type Power = keyof typeof POWER_TABLE;

/** The pickups that last for a while. A rock picks from them by position, so order matters. */
export const POWERS: Record<Power, PowerSpec> = POWER_TABLE;
export const POWER_IDS = idsOf(POWERS);

export const PICKUPS = {
  ...POWERS,
  life: { badge: { symbol: 'M0-8 6 6 0 3-6 6z', color: 'mint' } },
} satisfies Record<string, { badge: BadgeLook }>;

export type PickupKind = keyof typeof PICKUPS;

export const PICKUP_KINDS = idsOf(PICKUPS);

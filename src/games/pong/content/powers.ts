import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Scales } from './perks';

/** A pickup that stays with a paddle for a while. What lasts a climb is a perk. */
interface Power extends Scales {
  /** A hazard goes to the other player's paddle. */
  badge: BadgeLook;
  durationTicks: number;
}

const TABLE = {
  grow: {
    badge: { symbol: 'M-7 0H7M-4-4-8 0-4 4M4-4 8 0 4 4', color: 'mint' },
    durationTicks: secondsToTicks(12),
    length: 1.5,
  },
  shrink: {
    badge: { symbol: 'M-8 0h5M8 0H3M-6-4-2 0-6 4M6-4 2 0 6 4', color: 'rose', isHazard: true },
    durationTicks: secondsToTicks(9),
    length: 0.65,
  },
  curve: {
    badge: { symbol: 'M-5 7C-7-2-2-5 6-4M3-8 7-4 3 0', color: 'violet' },
    durationTicks: secondsToTicks(10),
  },
  smash: {
    badge: { symbol: 'M2-8-5 1H5L-2 8', color: 'coral' },
    durationTicks: secondsToTicks(9),
    returnSpeed: 1.3,
  },
  shield: {
    badge: { symbol: 'M0-7 6-5C6 2 4 5 0 7.5-4 5-6 2-6-5z', color: 'gold' },
    durationTicks: secondsToTicks(15),
  },
} satisfies Record<string, Power>;

type PowerId = keyof typeof TABLE;
export const POWERS: Record<PowerId, Power> = TABLE;
export const POWER_IDS = idsOf(POWERS);

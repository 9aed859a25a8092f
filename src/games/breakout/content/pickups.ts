import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Modifiers } from './modifiers';

/** Words: `pickup.<id>.name` and `.description`. */
interface Pickup extends Modifiers {
  badge: BadgeLook;
  /** How often it falls, against the others. A whole number. */
  weight: number;
  /** How long its modifiers and its weapon last. */
  durationTicks?: number;
  /** Given once, as it is caught. `bricks` pays as so many bricks would, at the present combo. */
  grants?: { balls?: number; lives?: number; bricks?: number };
  fires?: { weapon: 'laser' | 'missile'; everyTicks: number };
  /** Catching it ends the others of its group. */
  group?: string;
}

const TABLE = {
  multiball: {
    badge: {
      symbol: 'M1.6-4.5a1.6 1.6 0 1 0 0 .1M-3.2 3.5a1.6 1.6 0 1 0 0 .1M6.4 3.5a1.6 1.6 0 1 0 0 .1',
      color: 'sky',
    },
    weight: 6,
    grants: { balls: 2 },
  },
  life: {
    badge: { symbol: 'M0 7C-13-2-4-10 0-3.5 4-10 13-2 0 7', color: 'coral' },
    weight: 1,
    grants: { lives: 1 },
  },
  wide: {
    badge: { symbol: 'M-4-4-8 0-4 4M4-4 8 0 4 4M-8 0H8', color: 'sky' },
    weight: 5,
    durationTicks: secondsToTicks(15),
    multiplies: { paddleWidthScale: 1.5 },
    group: 'paddleWidth',
  },
  laser: {
    badge: { symbol: 'M2-8-5 1H0L-2 8 5-1H0z', color: 'gold' },
    weight: 4,
    durationTicks: secondsToTicks(6),
    fires: { weapon: 'laser', everyTicks: secondsToTicks(0.6) },
  },
  sticky: {
    badge: { symbol: 'M-6-6V1A6 6 0 0 0 6 1V-6M-6-2H-3.5V-6M6-2H3.5V-6', color: 'mint' },
    weight: 3,
    durationTicks: secondsToTicks(12),
    adds: { stickyTicks: secondsToTicks(1.5) },
  },
  fireball: {
    badge: { symbol: 'M1-8C1-3 6-2 6 2A6 5.5 0 0 1-6 2Q-6-1-4-3L-2 0Q-3-5 1-8', color: 'amber' },
    weight: 3,
    durationTicks: secondsToTicks(6),
    adds: { fireball: 1 },
  },
  slow: {
    badge: { symbol: 'M-5-7H5L-5 7H5z', color: 'violet' },
    weight: 3,
    durationTicks: secondsToTicks(10),
    multiplies: { ballSpeedScale: 0.68 },
  },
  floor: {
    badge: { symbol: 'M-8 6H8M-6-5 0 2 6-5', color: 'mint' },
    weight: 3,
    durationTicks: secondsToTicks(12),
    adds: { safetyFloor: 1 },
  },
  missiles: {
    badge: { symbol: 'M0-8 6 7 0 3-6 7z', color: 'violet' },
    weight: 4,
    durationTicks: secondsToTicks(5),
    fires: { weapon: 'missile', everyTicks: secondsToTicks(0.7) },
  },
  narrow: {
    badge: { symbol: 'M-7-4-3 0-7 4M7-4 3 0 7 4', color: 'rose', isHazard: true },
    weight: 4,
    durationTicks: secondsToTicks(8),
    multiplies: { paddleWidthScale: 0.68 },
    group: 'paddleWidth',
  },
  coin: {
    badge: { symbol: 'M5 0a5 7 0 1 0 0 .1M0-3V3', color: 'gold' },
    weight: 0,
    grants: { bricks: 6 },
  },
  /** It never falls: a boss's hit starts it. */
  cracked: {
    badge: { symbol: 'M1-8-3-1 3 1-1 8', color: 'rose', isHazard: true },
    weight: 0,
    durationTicks: secondsToTicks(6),
    multiplies: { paddleWidthScale: 0.75 },
  },
} satisfies Record<string, Pickup>;

export type PickupId = keyof typeof TABLE;
export const PICKUPS: Record<PickupId, Pickup> = TABLE;
export const PICKUP_IDS = idsOf(PICKUPS);

/** A harmful pickup scores nothing, never comes from a gift, and is left alone by perks. */
export function isHarmful(id: PickupId): boolean {
  return PICKUPS[id].badge.isHazard === true;
}

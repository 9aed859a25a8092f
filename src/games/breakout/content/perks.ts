import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import { BURST_SYMBOL } from './bricks';
import { DARING_PERKS } from './daring-perks';
import type { Modifiers } from './modifiers';
import { PICKUPS } from './pickups';

/** Its modifiers apply once for each tier. Words: `perk.<id>.name` and `.description`. */
export interface Perk extends Modifiers {
  /** A perk that is a lasting form of a pickup shares that pickup's badge. */
  badge: BadgeLook;
  /** Applies once, whatever the tier. Words: `perk.<id>.price`. */
  price?: Modifiers;
  /** The player's rank that opens it. */
  rank?: number;
}

const TABLE = {
  broad: {
    badge: PICKUPS.wide.badge,
    adds: { paddleWidthScale: 0.15 },
  },
  twin: {
    badge: PICKUPS.multiball.badge,
    adds: { extraServeBalls: 1 },
  },
  drill: {
    badge: { symbol: 'M-5 7 0-8 5 7zM-3.5 3 2.5-1', color: 'amber' },
    adds: { piercesPerReturn: 1 },
    price: { multiplies: { ballSpeedScale: 1.04 } },
  },
  volatile: {
    badge: { symbol: BURST_SYMBOL, color: 'coral' },
    adds: { blastChance: 0.07 },
  },
  lucky: {
    badge: { symbol: 'M0-8 2.2-2.2 8 0 2.2 2.2 0 8-2.2 2.2-8 0-2.2-2.2z', color: 'gold' },
    adds: { pickupChance: 0.04 },
  },
  lasting: {
    badge: { symbol: 'M7 0a7 7 0 1 0 0 .1M0-4V0L3 2', color: 'sky' },
    adds: { pickupDurationScale: 0.4 },
  },
  magnet: {
    badge: { symbol: 'M-7-7-2 2M7-7 2 2M0-8V-2M-6 7H6', color: 'mint' },
    adds: { magnetSpeed: 90 },
  },
  net: {
    badge: PICKUPS.floor.badge,
    adds: { savesPerLevel: 1 },
    price: { multiplies: { pointsScale: 0.8 } },
  },
  gunner: {
    badge: PICKUPS.laser.badge,
    adds: { boltsPerReturn: 1 },
  },
  hunter: {
    badge: PICKUPS.missiles.badge,
    adds: { missileChance: 0.08 },
  },
  calm: {
    badge: PICKUPS.slow.badge,
    multiplies: { ballSpeedScale: 0.93 },
  },
  greed: {
    badge: { symbol: 'M-4-6H4L8-1 0 7-8-1zM-8-1H8', color: 'gold' },
    adds: { pointsScale: 0.8 },
    price: { multiplies: { paddleWidthScale: 0.9 } },
  },
  bullseye: {
    badge: { symbol: 'M7 0a7 7 0 1 0 0 .1M1.6 0a1.6 1.6 0 1 0 0 .1', color: 'coral' },
    adds: { splitZoneShare: 0.12 },
  },
  momentum: {
    badge: { symbol: 'M-6-6 0 0-6 6M1-6 7 0 1 6', color: 'amber' },
    adds: { comboTicks: secondsToTicks(0.6) },
  },
  spark: {
    rank: 3,
    badge: { symbol: 'M-8 4-3-4 2 4 8-5', color: 'sky' },
    adds: { sparkChance: 0.12 },
  },
  salvage: {
    badge: { symbol: 'M-7 0V6H7V0M0-7V2M-3-1 0 2 3-1', color: 'amber' },
    adds: { indirectBonus: 1.5 },
  },
  ember: {
    badge: { symbol: 'M-6 6H6M-3 2Q-6-1-3-4M2 2Q-1-3 3-7', color: 'coral' },
    adds: { comboKeptShare: 0.25 },
  },
  fever: {
    rank: 7,
    badge: PICKUPS.fireball.badge,
    adds: { feverTicks: secondsToTicks(1.2) },
  },
  compass: {
    badge: { symbol: 'M6-6 2 2-6 6-2-2z', color: 'mint' },
    adds: { homingDegrees: 16 },
  },
  slayer: {
    badge: { symbol: 'M-7 7 6-6M2-7H7V-2M-6 1-1 6', color: 'coral' },
    adds: { coreDamage: 1 },
  },
  medic: {
    badge: PICKUPS.life.badge,
    adds: { livesPerBoss: 1 },
  },
  ...DARING_PERKS,
} satisfies Record<string, Perk>;

export type PerkId = keyof typeof TABLE;
export const PERKS: Record<PerkId, Perk> = TABLE;
/** Offers are drawn from this list, so its order decides what a seed offers. */
export const PERK_IDS = idsOf(PERKS);

// Apart from the perks' own table, so that the menus can load it alone.
import { idsOf } from '../../../engine/sim/list';
import type { PerkId } from './perks';

/** The perks that a climb can start with, and the rank that opens each. No rival holds them. */
export const STARTING_PERKS = {
  charged: { rank: 5 },
  mirror: { rank: 11 },
  comeback: { rank: 17 },
} satisfies Partial<Record<PerkId, { rank: number }>>;

export const STARTING_PERK_IDS = idsOf(STARTING_PERKS);

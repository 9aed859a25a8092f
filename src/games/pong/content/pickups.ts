import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';
import { POWERS } from './powers';

/** Every power, then the pickups that act at once. Words: `pickup.<id>.name` and `.description`. */
export const PICKUPS = {
  ...POWERS,
  split: { badge: { symbol: 'M0 7V1L-5-6M0 1 5-6M-6-2v-5h4M6-2v-5H2', color: 'ink' } },
} satisfies Record<string, { badge: BadgeLook }>;

export type PickupId = keyof typeof PICKUPS;
export const PICKUP_IDS = idsOf(PICKUPS);

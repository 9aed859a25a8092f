import type { BadgeLook } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';

export const POWERS = {
  shield: { seconds: 15, badge: { color: 'mint', symbol: 'M0-7 6-5Q7 4 0 8-7 4-6-5z' } },
  flares: { seconds: 5, badge: { color: 'mint', symbol: 'M0-8V8M-7-4 7 4M-7 4 7-4' } },
  boost: { seconds: 5, badge: { color: 'mint', symbol: 'M-6-6 0 0-6 6M1-6 7 0 1 6' } },
} satisfies Record<string, { seconds: number; badge: BadgeLook }>;

export const POWER_IDS = idsOf(POWERS);
export type PowerId = keyof typeof POWERS;

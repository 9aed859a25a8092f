import { createBadge, type Badge } from '../../../engine/render/badge';
import type { PickupKind } from '../rules/state';

export const BADGES: Record<PickupKind, Badge> = {
  spread: createBadge('M0 2v-10M-3 3-7-5M3 3 7-5M0 7v.1', 'amber'),
  rapid: createBadge('M-5 0 0-6 5 0M-5 6 0 0 5 6', 'gold'),
  pierce: createBadge('M0 8V-8M-4-4 0-8 4-4M-7 2h3M4 2h3', 'violet'),
  shield: createBadge('M0-7 6-5Q7 4 0 8-7 4-6-5z', 'sky'),
  missiles: createBadge('M0-5a5 5 0 1 0 .01 0M0-8v4M0 8V4M-8 0h4M8 0H4', 'coral'),
  life: createBadge('M0-8 6 6 0 3-6 6z', 'mint'),
};

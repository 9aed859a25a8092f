import { createBadge, type Badge } from '../../../engine/render/badge';
import type { Perk, PickupKind } from '../rules/state';
import { BURST } from './brick-art';

export const PICKUP_BADGES: Record<PickupKind, Badge> = {
  multiball: createBadge(
    'M1.6-4.5a1.6 1.6 0 1 0 0 .1M-3.2 3.5a1.6 1.6 0 1 0 0 .1M6.4 3.5a1.6 1.6 0 1 0 0 .1',
    'sky',
  ),
  life: createBadge('M0 7C-13-2-4-10 0-3.5 4-10 13-2 0 7', 'coral'),
  wide: createBadge('M-4-4-8 0-4 4M4-4 8 0 4 4M-8 0H8', 'sky'),
  laser: createBadge('M2-8-5 1H0L-2 8 5-1H0z', 'gold'),
  sticky: createBadge('M-6-6V1A6 6 0 0 0 6 1V-6M-6-2H-3.5V-6M6-2H3.5V-6', 'mint'),
  fireball: createBadge('M1-8C1-3 6-2 6 2A6 5.5 0 0 1-6 2Q-6-1-4-3L-2 0Q-3-5 1-8', 'amber'),
  slow: createBadge('M-5-7H5L-5 7H5z', 'violet'),
  floor: createBadge('M-8 6H8M-6-5 0 2 6-5', 'mint'),
  missiles: createBadge('M0-8 6 7 0 3-6 7z', 'violet'),
  narrow: createBadge('M-7-4-3 0-7 4M7-4 3 0 7 4', 'rose', true),
};

/** A perk that makes a pickup's gift lasting wears that pickup's badge. */
export const PERK_BADGES: Record<Perk, Badge> = {
  broad: PICKUP_BADGES.wide,
  twin: PICKUP_BADGES.multiball,
  drill: createBadge('M-5 7 0-8 5 7zM-3.5 3 2.5-1', 'amber'),
  volatile: createBadge(BURST, 'coral'),
  lucky: createBadge('M0-8 2.2-2.2 8 0 2.2 2.2 0 8-2.2 2.2-8 0-2.2-2.2z', 'gold'),
  lasting: createBadge('M7 0a7 7 0 1 0 0 .1M0-4V0L3 2', 'sky'),
  magnet: createBadge('M-7-7-2 2M7-7 2 2M0-8V-2M-6 7H6', 'mint'),
  net: PICKUP_BADGES.floor,
  gunner: PICKUP_BADGES.laser,
  hunter: PICKUP_BADGES.missiles,
  calm: PICKUP_BADGES.slow,
  greed: createBadge('M-4-6H4L8-1 0 7-8-1zM-8-1H8', 'gold'),
  bullseye: createBadge('M7 0a7 7 0 1 0 0 .1M1.6 0a1.6 1.6 0 1 0 0 .1', 'coral'),
  momentum: createBadge('M-6-6 0 0-6 6M1-6 7 0 1 6', 'amber'),
};

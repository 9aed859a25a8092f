import { createBadges } from '../../../engine/render/badge';
import { PICKUPS } from '../content/pickups';
import { UPGRADES } from '../content/upgrades';

export const PICKUP_BADGES = createBadges(PICKUPS);
export const UPGRADE_BADGES = createBadges(UPGRADES);

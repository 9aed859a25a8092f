import { createBadges } from '../../../engine/render/badge';
import { PERKS } from '../content/perks';
import { PICKUPS } from '../content/pickups';

export const PICKUP_BADGES = createBadges(PICKUPS);
export const PERK_BADGES = createBadges(PERKS);

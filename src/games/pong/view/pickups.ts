import { createBadges, drawBadge, expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { secondsToTicks } from '../../../engine/sim/time';
import { PICKUPS } from '../content/pickups';
import type { Pickup } from '../rules/state';
import { PICKUP } from '../rules/tuning';

const GROW_TICKS = secondsToTicks(0.25);

export const PICKUP_BADGES = createBadges(PICKUPS);

/** It grows in and shrinks away, inside a ring that shows the time that it has left. */
export function drawPickup(painter: Painter, { kind, x, y, ageTicks }: Pickup): void {
  const ticksLeft = PICKUP.lifeTicks - ageTicks;
  const presence = Math.min(1, ageTicks / GROW_TICKS, ticksLeft / GROW_TICKS);
  const badge = PICKUP_BADGES[kind];
  painter.strokeWith(badge.color, 1.5, 0.5 * presence * expiryAlpha(ticksLeft));
  painter.ring(x, y, PICKUP.reach - 4, ticksLeft / PICKUP.lifeTicks);
  drawBadge(painter, badge, x, y, presence * (1.1 + 0.05 * Math.sin(ageTicks / 24)));
}

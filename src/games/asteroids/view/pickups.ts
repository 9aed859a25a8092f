import { createBadge, type Badge } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { itemAt } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Pickup, PickupKind } from '../rules/state';

const GLOW_RADIUS = 30;
const SHRINK_TICKS = secondsToTicks(3);

export const BADGES: Record<PickupKind, Badge> = {
  spread: createBadge('M0 2v-10M-3 3-7-5M3 3 7-5M0 7v.1', 'amber'),
  rapid: createBadge('M-5 0 0-6 5 0M-5 6 0 0 5 6', 'gold'),
  pierce: createBadge('M0 8V-8M-4-4 0-8 4-4M-7 2h3M4 2h3', 'violet'),
  shield: createBadge('M0-7 6-5Q7 4 0 8-7 4-6-5z', 'sky'),
  missiles: createBadge('M0-5a5 5 0 1 0 .01 0M0-8v4M0 8V4M-8 0h4M8 0H4', 'coral'),
  life: createBadge('M0-8 6 6 0 3-6 6z', 'mint'),
};

/** It breathes, and shrinks as its time runs out. */
function paintPickup(painter: Painter, { kind, lifeTicks }: Pickup): void {
  const breath = 1.05 + 0.06 * Math.sin(lifeTicks / 16);
  const scale = breath * Math.min(1, 0.4 + lifeTicks / SHRINK_TICKS);
  painter.glow(0, 0, GLOW_RADIUS * scale, BADGES[kind].color, 0.5);
  painter.stamp(BADGES[kind], 0, 0, 1, scale);
}

export function drawPickups(painter: Painter, wrapped: WrappedPainter, pickups: Pickup[]): void {
  for (let index = 0; index < pickups.length; index++) {
    const pickup = itemAt(pickups, index);
    wrapped.draw(pickup, -painter.camera.rotation, GLOW_RADIUS, paintPickup, pickup);
  }
}

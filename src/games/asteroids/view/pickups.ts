import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Pickup } from '../rules/state';
import { PICKUP_BADGES } from './badges';
import { zoomOf } from './craft';

const GLOW_RADIUS = 30;
const SHRINK_TICKS = secondsToTicks(3);

/** It pulses, and shrinks as its time runs out. */
function paintPickup(painter: Painter, { kind, lifeTicks }: Pickup): void {
  const pulse = 1.05 + 0.06 * Math.sin(lifeTicks / 16);
  const scale = zoomOf(painter) * pulse * Math.min(1, 0.4 + lifeTicks / SHRINK_TICKS);
  painter.glow(0, 0, GLOW_RADIUS * scale, PICKUP_BADGES[kind].color, 0.5);
  painter.stamp(PICKUP_BADGES[kind], 0, 0, 1, scale);
}

export function drawPickups(painter: Painter, wrapped: WrappedPainter, pickups: Pickup[]): void {
  for (const pickup of pickups) {
    wrapped.draw(pickup, -painter.camera.rotation, GLOW_RADIUS, paintPickup, pickup);
  }
}

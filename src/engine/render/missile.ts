import type { Missile } from '../sim/homing';
import type { Color } from './colors';
import { createFigure } from './figure';
import type { Painter } from './painter';
import { mapColors } from './palette';

/** All that `paintMissile` draws lies within this. */
export const MISSILE_RADIUS = 30;

const DARTS = mapColors((color) => createFigure(12, [['M10 0-7 5.5-4 0-7-5.5z', color]], color));

/** A dart in a pulsing light, brighter once locked on, in the missile's own coordinates. */
export function paintMissile(painter: Painter, missile: Missile, color: Color): void {
  const pulse = 1 + 0.15 * Math.sin(missile.fuelTicks / 8);
  painter.glow(0, 0, (missile.isLocked ? 26 : 18) * pulse, color, 0.7);
  painter.stamp(DARTS[color], 0, 0, 1, pulse);
}

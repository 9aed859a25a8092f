import type { Missile } from '../sim/homing';
import type { Painter } from './painter';
import type { Color } from './colors';

/** All that `paintMissile` draws lies within this. */
export const MISSILE_RADIUS = 30;

/** A dart in a pulsing light, brighter once locked on, in the missile's own coordinates. */
export function paintMissile(painter: Painter, missile: Missile, color: Color): void {
  const { context } = painter;
  const pulse = 1 + 0.15 * Math.sin(missile.fuelTicks / 8);
  context.scale(pulse, pulse);
  painter.glow(0, 0, missile.isLocked ? 26 : 18, color, 0.7);
  painter.fillVivid(color);
  painter.strokeWith(color, 1.5);
  context.beginPath();
  context.moveTo(10, 0);
  context.lineTo(-7, 5.5);
  context.lineTo(-4, 0);
  context.lineTo(-7, -5.5);
  context.closePath();
  context.fill();
  context.stroke();
}

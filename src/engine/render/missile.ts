import { drawnX, drawnY } from '../sim/body';
import type { Missile } from '../sim/homing';
import type { Painter } from './painter';
import type { Color } from './palette';

/** A dart in a pulsing light, brighter once locked on. Leaves world coordinates chosen. */
export function drawMissile(painter: Painter, missile: Missile, alpha: number, color: Color): void {
  const { context } = painter;
  const pulse = 1 + 0.15 * Math.sin(missile.fuelTicks / 8);
  painter.place(drawnX(missile, alpha), drawnY(missile, alpha), missile.heading, pulse);
  painter.glow(0, 0, missile.isLocked ? 26 : 18, color, 0.7);
  painter.fillWith(color);
  context.beginPath();
  context.moveTo(10, 0);
  context.lineTo(-7, 5.5);
  context.lineTo(-4, 0);
  context.lineTo(-7, -5.5);
  context.fill();
  painter.world();
}

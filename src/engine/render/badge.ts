import { mapTable } from '../sim/list';
import { FULL_TURN } from '../sim/math';
import { secondsToTicks } from '../sim/time';
import type { Painter, Sprite } from './painter';
import { NEAR_BLACK, type BadgeLook, type Color } from './colors';

const RADIUS = 14;
const DISC = 'M13 0A13 13 0 1 0 13 .1z';
const DIAMOND = 'M0-16 16 0 0 16-16 0z';
const TIMER_SCALE = 0.75;
const WARNING_TICKS = secondsToTicks(2);
/** Two pulses a second: under the three that can trigger seizures. */
const PULSE_TICKS = secondsToTicks(0.5);

export interface Badge extends Sprite {
  color: Color;
}

/** A pickup's token, 28 units across. */
function createBadge({ symbol, color, isHazard }: BadgeLook): Badge {
  return {
    color,
    width: RADIUS * 2 + 8,
    height: RADIUS * 2 + 8,
    paint(context, palette, vivid) {
      const outline = new Path2D(isHazard ? DIAMOND : DISC);
      context.fillStyle = vivid[color];
      context.fill(outline);
      context.strokeStyle = palette[color];
      context.lineWidth = 2;
      context.stroke(outline);
      context.strokeStyle = NEAR_BLACK;
      context.lineWidth = 2.2;
      context.stroke(new Path2D(symbol));
    },
  };
}

/** A badge for each entry of a content table. */
export function createBadges<Id extends string>(
  table: Readonly<Record<Id, { badge: BadgeLook }>>,
): Record<Id, Badge> {
  return mapTable(table, ({ badge }) => createBadge(badge));
}

/** Draws a badge upright at a world point, and leaves world coordinates chosen. */
export function drawBadge(painter: Painter, badge: Badge, x: number, y: number, scale = 1): void {
  painter.upright(x, y, scale);
  painter.glow(0, 0, RADIUS * 2, badge.color, 0.5);
  painter.stamp(badge, 0, 0);
  painter.world();
}

/** 1 until a timer's last two seconds, in which it pulses. */
export function expiryAlpha(ticksLeft: number): number {
  if (ticksLeft > WARNING_TICKS) return 1;
  return 0.65 + 0.35 * Math.cos((ticksLeft / PULSE_TICKS) * FULL_TURN);
}

/** A badge in a ring that empties as its time runs out. Leaves world coordinates chosen. */
export function drawTimer(
  painter: Painter,
  badge: Badge,
  x: number,
  y: number,
  ticksLeft: number,
  fullTicks: number,
): void {
  const alpha = expiryAlpha(ticksLeft);
  painter.upright(x, y, TIMER_SCALE);
  painter.stamp(badge, 0, 0, alpha);
  painter.strokeWith(badge.color, 3, alpha);
  painter.ring(0, 0, RADIUS + 5, Math.min(1, ticksLeft / fullTicks));
  painter.world();
}

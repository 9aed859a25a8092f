// The two sides' looks. Seat 0 is sky and round; seat 1 is amber and pointed.
import { createBadge, type Badge } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import type { Color } from '../../../engine/render/palette';
import type { PickupKind, Seat } from '../rules/state';

export const SEAT_COLORS: Record<Seat, Color> = ['sky', 'amber'];

export const BADGES: Record<PickupKind, Badge> = {
  grow: createBadge('M-7 0H7M-4-4-8 0-4 4M4-4 8 0 4 4', 'mint'),
  shrink: createBadge('M-8 0h5M8 0H3M-6-4-2 0-6 4M6-4 2 0 6 4', 'rose', true),
  curve: createBadge('M-5 7C-7-2-2-5 6-4M3-8 7-4 3 0', 'violet'),
  smash: createBadge('M2-8-5 1H5L-2 8', 'coral'),
  shield: createBadge('M0-7 6-5C6 2 4 5 0 7.5-4 5-6 2-6-5z', 'gold'),
  split: createBadge('M0 7V1L-5-6M0 1 5-6M-6-2v-5h4M6-2v-5H2', 'ink'),
};

/** Fills a seat's own shape, lying along y: a paddle when long, a dot or a diamond when not. */
export function fillSeatShape(
  painter: Painter,
  seat: Seat,
  x: number,
  y: number,
  halfWidth: number,
  halfLength: number,
): void {
  if (seat === 0) return painter.pill(x, y, halfWidth * 2, halfLength * 2);
  const { context } = painter;
  const shoulder = Math.max(0, halfLength - halfWidth * 1.2);
  context.beginPath();
  context.moveTo(x, y - halfLength);
  context.lineTo(x + halfWidth, y - shoulder);
  context.lineTo(x + halfWidth, y + shoulder);
  context.lineTo(x, y + halfLength);
  context.lineTo(x - halfWidth, y + shoulder);
  context.lineTo(x - halfWidth, y - shoulder);
  context.fill();
}

/** A paddle in its halo, with a mark at the spot that returns a ball flat. */
export function drawPaddleShape(
  painter: Painter,
  seat: Seat,
  x: number,
  y: number,
  halfWidth: number,
  halfLength: number,
): void {
  painter.fillWith(SEAT_COLORS[seat], 0.16);
  fillSeatShape(painter, seat, x, y, halfWidth + 5, halfLength + 5);
  painter.fillWith(SEAT_COLORS[seat]);
  fillSeatShape(painter, seat, x, y, halfWidth, halfLength);
  painter.fillWith('ground', 0.55);
  fillSeatShape(painter, seat, x, y, halfWidth * 0.4, halfLength * 0.2);
}

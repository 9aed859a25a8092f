// The two sides' looks. Seat 0 is sky and round; seat 1 is amber and pointed.
import type { Color } from '../../../engine/render/colors';
import type { Painter } from '../../../engine/render/painter';
import { FACES } from '../content/faces';
import type { Seat, State } from '../rules/state';

export const SEAT_COLORS: Record<Seat, Color> = ['sky', 'amber'];

/** The computer plays in its own colour. */
export function seatColor({ opponent }: State, seat: Seat): Color {
  return seat === 1 && opponent ? FACES[opponent.id].color : SEAT_COLORS[seat];
}

/** Words for the far player of two are upside down on an upright screen. */
export function readingAngle(painter: Painter, state: State, seat: Seat): number {
  return seat === 1 && !state.opponent && painter.camera.isTurned ? Math.PI : 0;
}

/** Adds a seat's own shape, lying along y: a paddle when long, a dot or a diamond when not. */
export function addSeatShape(
  path: Path2D,
  seat: Seat,
  x: number,
  halfWidth: number,
  halfLength: number,
): Path2D {
  if (seat === 0) {
    path.roundRect(x - halfWidth, -halfLength, halfWidth * 2, halfLength * 2, halfWidth);
    return path;
  }
  const shoulder = Math.max(0, halfLength - halfWidth * 1.2);
  path.moveTo(x, -halfLength);
  path.lineTo(x + halfWidth, -shoulder);
  path.lineTo(x + halfWidth, shoulder);
  path.lineTo(x, halfLength);
  path.lineTo(x - halfWidth, shoulder);
  path.lineTo(x - halfWidth, -shoulder);
  return path;
}

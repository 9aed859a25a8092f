// The two sides' looks. Seat 0 is sky and round; seat 1 is amber and pointed.
import { createBadges } from '../../../engine/render/badge';
import type { Color } from '../../../engine/render/colors';
import type { Painter } from '../../../engine/render/painter';
import { FACES } from '../content/faces';
import { PICKUPS } from '../content/pickups';
import type { Seat, State } from '../rules/state';
import { PADDLE, SMASH } from '../rules/tuning';

export const SEAT_COLORS: Record<Seat, Color> = ['sky', 'amber'];

/** The computer plays in its own colour. */
export function seatColor({ opponent }: State, seat: Seat): Color {
  return seat === 1 && opponent ? FACES[opponent.id].color : SEAT_COLORS[seat];
}

/** Words for the far player of two are upside down on an upright screen. */
export function readingAngle(painter: Painter, state: State, seat: Seat): number {
  return seat === 1 && !state.opponent && painter.camera.isTurned ? Math.PI : 0;
}

export const BADGES = createBadges(PICKUPS);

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

/** A paddle in its halo, with a mark at the spot that returns a ball flat, and a smash faster. */
export class PaddleShape {
  private readonly halo: Path2D;
  private readonly body: Path2D;
  private readonly mark: Path2D;

  constructor(
    seat: Seat,
    readonly halfLength: number,
    readonly markShare: number = SMASH.counterOffset,
  ) {
    this.halo = addSeatShape(new Path2D(), seat, 0, PADDLE.halfThickness + 5, halfLength + 5);
    this.body = addSeatShape(new Path2D(), seat, 0, PADDLE.halfThickness - 1, halfLength - 1);
    this.mark = addSeatShape(
      new Path2D(),
      seat,
      0,
      PADDLE.halfThickness * 0.4,
      halfLength * markShare,
    );
  }

  /** Draws it about the origin. */
  draw(painter: Painter, color: Color): void {
    const { context } = painter;
    painter.fillVivid(color, 0.2);
    context.fill(this.halo);
    painter.strokeWith(color, 2);
    context.fill(this.body);
    context.stroke(this.body);
    painter.fillWith('ground', 0.55);
    context.fill(this.mark);
  }
}

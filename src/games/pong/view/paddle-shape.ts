import type { Color } from '../../../engine/render/colors';
import type { Painter } from '../../../engine/render/painter';
import type { Seat } from '../rules/state';
import { PADDLE, SMASH } from '../rules/tuning';
import { addSeatShape } from './seats';

/** A paddle in its halo, with a mark on the part that counters a smash. */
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
    // This also restores full opacity, so the body is solid.
    painter.strokeWith(color, 2);
    context.fill(this.body);
    context.stroke(this.body);
    painter.fillWith('ground', 0.55);
    context.fill(this.mark);
  }
}

import type { Body, Size } from '../sim/body';
import { lerp } from '../sim/math';
import type { Painter } from './painter';

/** Draws a subject about the origin. A plain function, so that no closure is made in a frame. */
export type Paint<Subject> = (painter: Painter, subject: Subject) => void;

/** Draws bodies on a field that wraps: twice across an edge, and four times across a corner. */
export class WrappedPainter {
  /** How far the frame lies between the last two ticks. Set it before drawing. */
  alpha = 1;

  constructor(
    private readonly painter: Painter,
    private readonly field: Size,
  ) {}

  /** Paints in the body's own coordinates. All that `paint` draws must lie within `radius`. */
  draw<Subject>(
    body: Body,
    heading: number,
    radius: number,
    paint: Paint<Subject>,
    subject: Subject,
  ): void {
    const { painter, alpha } = this;
    const { width, height } = this.field;
    const x = lerp(body.previousX, body.x, alpha);
    const y = lerp(body.previousY, body.y, alpha);
    const firstX = x + radius > width ? x - width : x;
    const firstY = y + radius > height ? y - height : y;
    for (let copyX = firstX; copyX - radius <= width; copyX += width) {
      for (let copyY = firstY; copyY - radius <= height; copyY += height) {
        painter.place(copyX, copyY, heading);
        paint(painter, subject);
      }
    }
  }
}

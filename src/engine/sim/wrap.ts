import type { Body, Point, Size } from './body';
import { magnitude } from './math';
import { atan2 } from './portable';

/** The signed way from one coordinate to another on an axis that wraps, the short way round. */
export function wrappedDelta(from: number, to: number, span: number): number {
  const delta = to - from;
  return delta - span * Math.round(delta / span);
}

export function wrappedDistance(from: Point, to: Point, field: Size): number {
  return magnitude(
    wrappedDelta(from.x, to.x, field.width),
    wrappedDelta(from.y, to.y, field.height),
  );
}

/** The heading from one point to another, the short way round. */
export function wrappedBearing(from: Point, to: Point, field: Size): number {
  return atan2(wrappedDelta(from.y, to.y, field.height), wrappedDelta(from.x, to.x, field.width));
}

/** Brings a body back onto the field. Its last position shifts too, so it is drawn moving on. */
export function wrapBody(body: Body, field: Size): void {
  const { x, y } = body;
  if (x >= 0 && x < field.width && y >= 0 && y < field.height) return;
  const shiftX = field.width * Math.floor(x / field.width);
  const shiftY = field.height * Math.floor(y / field.height);
  body.x -= shiftX;
  body.previousX -= shiftX;
  body.y -= shiftY;
  body.previousY -= shiftY;
}

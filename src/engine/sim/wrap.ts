import type { Body, Size } from './body';

/** The signed way from one coordinate to another on an axis that wraps, the short way round. */
export function wrappedDelta(from: number, to: number, span: number): number {
  const delta = to - from;
  return delta - span * Math.round(delta / span);
}

/** Brings a body back onto the field. Its last position shifts too, so it is drawn moving on. */
export function wrapBody(body: Body, field: Size): void {
  const shiftX = field.width * Math.floor(body.x / field.width);
  const shiftY = field.height * Math.floor(body.y / field.height);
  body.x -= shiftX;
  body.previousX -= shiftX;
  body.y -= shiftY;
  body.previousY -= shiftY;
}

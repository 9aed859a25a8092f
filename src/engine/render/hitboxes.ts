// Boxes and circles by their centres, as hitboxes are, added to a path.
import type { Point } from '../sim/body';
import { FULL_TURN } from '../sim/math';

export function traceBox(
  path: CanvasPath,
  { x, y }: Point,
  halfWidth: number,
  halfHeight = halfWidth,
): void {
  path.rect(x - halfWidth, y - halfHeight, halfWidth * 2, halfHeight * 2);
}

export function traceCircle(path: CanvasPath, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN);
}

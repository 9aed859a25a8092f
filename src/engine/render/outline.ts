import type { Polygon } from '../sim/polygon';
import { memoize } from './memoize';
import type { Painter } from './painter';

export const outlinePath = memoize(({ corners }: Polygon): Path2D => {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
});

/** Fills and strokes a polygon about the origin, in the styles that are set. */
export function paintOutline({ context }: Painter, polygon: Polygon): void {
  const path = outlinePath(polygon);
  context.fill(path);
  context.stroke(path);
}

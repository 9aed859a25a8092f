import type { Polygon } from '../sim/polygon';
import type { Painter } from './painter';

const paths = new WeakMap<Polygon, Path2D>();

/** A polygon's path, made once and kept for as long as the polygon lives. */
export function outlinePath(polygon: Polygon): Path2D {
  let path = paths.get(polygon);
  if (!path) {
    path = new Path2D();
    for (const { x, y } of polygon.corners) path.lineTo(x, y);
    path.closePath();
    paths.set(polygon, path);
  }
  return path;
}

/** Fills and strokes a polygon about the origin, in the styles that are set. */
export function paintOutline({ context }: Painter, polygon: Polygon): void {
  const path = outlinePath(polygon);
  context.fill(path);
  context.stroke(path);
}

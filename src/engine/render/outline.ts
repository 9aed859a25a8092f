import type { Polygon } from '../sim/polygon';
import { memoize } from '../sim/memoize';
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

/** Faint strokes of every width add up to a soft halo. Too slow for a frame: use it in a sprite. */
export function paintHalo(
  context: CanvasRenderingContext2D,
  path: Path2D,
  hex: string,
  widest: number,
): void {
  context.strokeStyle = `${hex}08`;
  for (let width = 4; width <= widest; width += 2) {
    context.lineWidth = width;
    context.stroke(path);
  }
}

import { NEAR_BLACK, type Color } from './colors';
import type { Sprite } from './painter';
import type { Palette } from './palette';

const OUTLINE_WIDTH = 1.4;

/** A colour of the palette, or one that is the same in every theme and world. */
type Fill = Color | `#${string}`;

/** SVG path data and its fill, from back to front. */
export type Parts = readonly (readonly [path: string, fill: Fill])[];

/** A sprite within `radius` of the origin. Its outline, dark by default, keeps a pale fill clear on a pale world. */
export function createFigure(radius: number, parts: Parts, outline?: Color): Sprite {
  return {
    width: radius * 2,
    height: radius * 2,
    paint(context, palette, vivid) {
      context.strokeStyle = outline ? palette[outline] : NEAR_BLACK;
      context.lineWidth = OUTLINE_WIDTH;
      for (const [data, fill] of parts) {
        const path = new Path2D(data);
        context.fillStyle = fill in vivid ? vivid[fill as keyof Palette] : fill;
        context.fill(path);
        context.stroke(path);
      }
    },
  };
}

// Builders for hulls, and for the markings that are painted on them.
import type { Color } from '../../../engine/render/colors';
import type { Point } from '../../../engine/sim/body';
import { cycle } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { createPolygon, type Polygon } from '../../../engine/sim/polygon';
import { cos, sin } from '../../../engine/sim/portable';

/** What is painted on a hull. `lines` and `lights` are SVG path data: one stroked, one filled. */
export interface Markings {
  color: Color;
  lines?: string;
  lights: string;
  /** How many times they are drawn, evenly spaced round the centre; once if left out. */
  repeats?: number;
}

/** Corners evenly spaced round the centre, taking the given radii in turn. */
export function star(corners: number, ...radii: number[]): Polygon {
  return createPolygon(
    Array.from({ length: corners }, (_, index) => ({
      x: cos((index / corners) * FULL_TURN) * cycle(radii, index),
      y: sin((index / corners) * FULL_TURN) * cycle(radii, index),
    })),
  );
}

/** From the nose, down one side to the tail, and back up its mirror image. */
export function winged(noseX: number, side: Point[], tailX: number): Polygon {
  const otherSide = side.map(({ x, y }) => ({ x, y: -y })).reverse();
  return createPolygon([{ x: noseX, y: 0 }, ...side, { x: tailX, y: 0 }, ...otherSide]);
}

/** SVG path data for a circle on the x axis. */
export function circle(x: number, radius: number): string {
  return `M${x + radius} 0a${radius} ${radius} 0 1 0 0 .01`;
}

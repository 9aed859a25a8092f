// Builders for hulls, and for the markings that are painted on them.
import type { Color } from '../../../engine/render/colors';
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

/** Corners from the nose, down one side to the tail. The other side is their mirror image. */
export function mirrored(...corners: [x: number, y: number][]): Polygon {
  const side = corners.map(([x, y]) => ({ x, y }));
  const otherSide = side.slice(1, -1).map(({ x, y }) => ({ x, y: -y }));
  return createPolygon([...side, ...otherSide.reverse()]);
}

/** SVG path data for a circle on the x axis. */
export function circle(x: number, radius: number): string {
  return `M${x + radius} 0a${radius} ${radius} 0 1 0 0 .01`;
}

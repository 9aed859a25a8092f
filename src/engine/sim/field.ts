import type { Size } from './body';
import { clamp } from './math';

/** A 4:3 tablet, and the tallest phone. */
export const SQUAREST = 4 / 3;
export const LONGEST = 2.2;

/** A screen's long side over its short side, held to the shapes that the games are tuned for. */
export function elongation(screen: Size): number {
  const ratio = screen.width / screen.height;
  return clamp(Math.max(ratio, 1 / ratio), SQUAREST, LONGEST);
}

/** The view of a scrolling world is never longer than this, so its corners are within a known distance. */
const LONGEST_VIEW = 3;

/** A field of a screen's shape, so that every screen shows as much of a scrolling world. */
export function fieldOfArea(area: number, screen: Size): Size {
  const ratio = clamp(screen.width / screen.height, 1 / LONGEST_VIEW, LONGEST_VIEW);
  return { width: Math.sqrt(area * ratio), height: Math.sqrt(area / ratio) };
}

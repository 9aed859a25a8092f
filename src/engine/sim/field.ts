import type { Size } from './body';
import { clamp } from './math';

const SQUAREST = 4 / 3;
const LONGEST = 2.2;

/** A screen's long side over its short side, held to the shapes that the games are tuned for. */
export function elongation(screen: Size): number {
  const ratio = screen.width / screen.height;
  return clamp(Math.max(ratio, 1 / ratio), SQUAREST, LONGEST);
}

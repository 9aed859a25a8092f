import type { Size } from '../engine/sim/body';

/** On a screen no higher than this, in CSS pixels, the HUD is one line. */
const SHORT_SCREEN_HEIGHT = 416;

/** The height of the strip at the top of the screen that the HUD takes, in CSS pixels. Keep play below it. */
export function hudStripHeight(screen: Size): number {
  return screen.height <= SHORT_SCREEN_HEIGHT ? 30 : 64;
}

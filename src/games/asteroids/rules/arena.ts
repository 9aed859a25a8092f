// How the screen is shared between the field, the HUD and the thumbs.
import { hudStripHeight } from '../../../contract/hud-strip';
import type { Size } from '../../../engine/sim/body';
import { clamp } from '../../../engine/sim/math';
import { FIELD } from './tuning';

/** In CSS pixels. A grip holds a stick and its margin; a lone player's deck adds a row of badges. */
const GRIP = 132;
const DECK = 164;
/** Hands hold a tablet farther from its corners. */
const TABLET = { leastSide: 600, extra: 28 };

export function isTablet({ width, height }: Size): boolean {
  return Math.min(width, height) >= TABLET.leastSide;
}

/** Upright, thumbs rest on a deck at each player's end. Sideways, they rest on a grip at each side. */
export function insetsFor(
  screen: Size,
  seats: number,
): Record<'top' | 'right' | 'bottom' | 'left', number> {
  const hud = hudStripHeight(screen);
  const extra = isTablet(screen) ? TABLET.extra : 0;
  const grip = GRIP + extra;
  if (screen.width >= screen.height) return { top: hud, right: grip, bottom: 0, left: grip };
  if (seats > 1) return { top: hud + grip, right: 0, bottom: grip, left: 0 };
  return { top: hud, right: 0, bottom: DECK + extra, left: 0 };
}

/** The shape of what the insets leave. The field's width lies along the screen's long side. */
export function fieldFor(screen: Size, seats: number): Size {
  const { top, right, bottom, left } = insetsFor(screen, seats);
  const across = Math.max(1, screen.width - left - right);
  const down = Math.max(1, screen.height - top - bottom);
  const ratio = screen.width >= screen.height ? across / down : down / across;
  const shape = clamp(ratio, FIELD.leastShape, FIELD.mostShape);
  const height = Math.round(Math.sqrt(FIELD.area / shape));
  return { width: Math.round(height * shape), height };
}

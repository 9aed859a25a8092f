import { STICK_RADIUS, type Thumbstick } from '../input/thumbstick';
import type { Painter } from './painter';
import type { Color } from './colors';

const KNOB_RADIUS = 23;

/** Faint, so that it hides nothing. Draws in screen coordinates. */
export function drawThumbstick(painter: Painter, stick: Thumbstick, color: Color): void {
  const { x, y } = stick.centre;
  const reach = stick.isHeld ? Math.min(stick.travel, STICK_RADIUS) : 0;
  painter.screen();
  painter.strokeWith('dim', 1.5, stick.isHeld ? 0.5 : 0.3);
  painter.ring(x, y, STICK_RADIUS);
  painter.fillWith(color, stick.isHeld ? 0.5 : 0.22);
  painter.disc(x + Math.cos(stick.angle) * reach, y + Math.sin(stick.angle) * reach, KNOB_RADIUS);
}

import { paintOutline } from '../../../engine/render/outline';
import type { Painter } from '../../../engine/render/painter';
import type { Palette } from '../../../engine/render/palette';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { TICK_SECONDS } from '../../../engine/sim/time';
import type { Rock } from '../rules/state';

const LINE_WIDTH = 2;

let tintedPalette: Palette | undefined;
let tint = '';

/** The fill carries its own transparency, so that nothing changes from one rock to the next. */
export function chooseRockStyle(painter: Painter, opacity: number): void {
  if (tintedPalette !== painter.palette) {
    tintedPalette = painter.palette;
    tint = `${painter.palette.dim}2a`;
  }
  painter.strokeWith('ink', LINE_WIDTH, opacity);
  painter.context.fillStyle = tint;
}

export function drawRocks(wrapped: WrappedPainter, rocks: readonly Rock[]): void {
  const lagSeconds = (1 - wrapped.alpha) * TICK_SECONDS;
  for (const rock of rocks) {
    const { outline } = rock;
    const heading = rock.heading - rock.spin * lagSeconds;
    wrapped.draw(rock, heading, Math.ceil(outline.radius) + LINE_WIDTH, paintOutline, outline);
  }
}

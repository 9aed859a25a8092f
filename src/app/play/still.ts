// The play screen's layers and words on one canvas, for a clip's frames and a result's picture.
import type { Color } from '../../engine/render/colors';
import type { Painter } from '../../engine/render/painter';
import { DISPLAY_FAMILY, SYSTEM_FAMILY, typefaceFor } from '../../engine/render/typeface';
import type { Size } from '../../engine/sim/body';
import type { Display } from './display';

export interface Label {
  text: string;
  size: number;
  color: Color;
}

export function createCanvas({ width, height }: Size): CanvasRenderingContext2D {
  // A canvas outside the page inherits neither its language nor its direction.
  const { lang, dir } = document.documentElement;
  const canvas = Object.assign(document.createElement('canvas'), { width, height, lang });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.direction = dir as CanvasDirection;
  return context;
}

/** The world and the play over it, in the stage's CSS pixels. */
export function drawLayers(context: CanvasRenderingContext2D, display: Display): void {
  const { width, height } = display.screen;
  for (const layer of [display.scenery.canvas, display.stage.painter.context.canvas]) {
    context.drawImage(layer, 0, 0, width, height);
  }
}

/** One line, shrunk if it is wider than `maxWidth`. The context's `textAlign` places it about `x`. */
export function drawLabel(
  context: CanvasRenderingContext2D,
  { palette, usesSystemFont }: Painter,
  { text, size, color }: Label,
  { x, y, maxWidth }: { x: number; y: number; maxWidth: number },
): void {
  const family = usesSystemFont || typefaceFor(text) === 'system' ? SYSTEM_FAMILY : DISPLAY_FAMILY;
  const fontOf = (pixels: number): string => `700 ${pixels}px ${family}`;
  context.font = fontOf(size);
  const { width } = context.measureText(text);
  if (width > maxWidth) context.font = fontOf((size * maxWidth) / width);
  context.textBaseline = 'middle';
  context.fillStyle = palette[color];
  context.fillText(text, x, y);
}

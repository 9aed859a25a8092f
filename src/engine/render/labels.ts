import type { Point } from '../sim/body';
import type { Color } from './colors';
import type { Painter } from './painter';
import { drawTextBlock, fitText, type TextBlock } from './text';

const EDGE_MARGIN_PIXELS = 4;

/** Words that are drawn in every frame, wrapped or shrunk to a width. Each text is measured only once. */
export class Labels {
  private readonly byText = new Map<string, TextBlock & { width: number }>();

  /** Lengths are in world units. */
  constructor(
    private readonly painter: Painter,
    private readonly size: number,
    private readonly maxWidth: number,
    private readonly maxLines = 1,
  ) {}

  measure(text: string): TextBlock & { width: number } {
    const { painter, byText } = this;
    let label = byText.get(text);
    if (!label) {
      const block = fitText(painter, text, this.size, this.maxWidth, this.maxLines);
      const width = Math.max(...block.lines.map((line) => painter.textWidth(line, block.size)));
      byText.set(text, (label = { ...block, width }));
    }
    return label;
  }

  /** Draws in the fill colour, centred on a world point or as near to it as lies on the field. */
  draw(text: string, at: Point, scale = 1, angle = 0): void {
    drawTextBlock(this.painter, this.measure(text), this.placeOf(text, at), scale, angle);
  }

  /** One line on a plate of the ground's colour, for words that things pass behind. */
  drawOnPlate(text: string, at: Point, color: Color, angle = 0): void {
    const { painter } = this;
    const { width, size } = this.measure(text);
    const { x, y } = this.placeOf(text, at);
    painter.upright(x, y);
    painter.fillWith('ground', 0.6);
    painter.pill(0, 0, width + size, size * 1.4);
    painter.fillWith(color);
    this.draw(text, at, 1, angle);
  }

  private placeOf(text: string, at: Point): Point {
    const { camera } = this.painter;
    const { width, size } = this.measure(text);
    const insetX = (width / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    const insetY = (size / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    return camera.keepOnField(at, insetX, insetY);
  }
}

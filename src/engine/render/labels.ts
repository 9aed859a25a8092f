import type { Point } from '../sim/body';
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
    const { camera } = this.painter;
    const label = this.measure(text);
    const insetX = (label.width / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    const insetY = (label.size / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    drawTextBlock(this.painter, label, camera.keepOnField(at, insetX, insetY), scale, angle);
  }
}

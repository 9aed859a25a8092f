import type { Point } from '../sim/body';
import type { Color } from './colors';
import type { Painter } from './painter';
import { drawTextBlock, fitText, type TextBlock } from './text';

const EDGE_MARGIN_PIXELS = 4;

type Label = TextBlock & { width: number };

/** Words that are drawn in every frame, wrapped or shrunk to a width. Each text is measured only once. */
export class Labels {
  private readonly byText = new Map<string, Label>();

  /** Lengths are in world units. */
  constructor(
    private readonly painter: Painter,
    private readonly size: number,
    private readonly maxWidth: number,
    private readonly maxLines = 1,
  ) {}

  measure(text: string): Label {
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
    const label = this.measure(text);
    drawTextBlock(this.painter, label, this.placeOf(label, at), scale, angle);
  }

  /** One line on a plate of the ground's colour, for words that things pass behind. */
  drawOnPlate(text: string, at: Point, color: Color, angle = 0): void {
    const { painter } = this;
    const label = this.measure(text);
    const place = this.placeOf(label, at);
    painter.upright(place.x, place.y);
    painter.fillWith('ground', 0.6);
    painter.pill(0, 0, label.width + label.size, label.size * 1.4);
    painter.fillWith(color);
    drawTextBlock(painter, label, place, 1, angle);
  }

  private placeOf({ width, size }: Label, at: Point): Point {
    const { camera } = this.painter;
    const insetX = (width / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    const insetY = (size / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    return camera.keepOnField(at, insetX, insetY);
  }
}

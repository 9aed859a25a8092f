import type { Painter } from '../../../engine/render/painter';
import { fitText, type TextBlock } from '../../../engine/render/text';
import type { Point } from '../../../engine/sim/body';

const EDGE_MARGIN_PIXELS = 4;

interface Measured {
  block: TextBlock;
  width: number;
}

/** One-line labels, shrunk to a width and kept on the field. Each text is measured only once. */
export class Labels {
  private readonly byText = new Map<string, Measured>();

  /** Both are in world units. */
  constructor(
    private readonly size: number,
    private readonly maxWidth: number,
  ) {}

  /** Draws in the fill colour, centred on a world point or as near to it as fits. */
  draw(painter: Painter, text: string, at: Point, isFlipped = false): void {
    const { camera } = painter;
    const { block, width } = this.byText.get(text) ?? this.measure(painter, text);
    const insetX = (width / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    const insetY = (block.size / 2) * camera.scale + EDGE_MARGIN_PIXELS;
    const { x, y } = camera.keepOnField(at, insetX, insetY);
    painter.text(text, x, y, block.size, isFlipped ? Math.PI : 0);
  }

  private measure(painter: Painter, text: string): Measured {
    const block = fitText(painter, text, this.size, this.maxWidth);
    const measured = { block, width: painter.textWidth(text, block.size) };
    this.byText.set(text, measured);
    return measured;
  }
}

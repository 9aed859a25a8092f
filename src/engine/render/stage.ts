import type { Rect } from '../sim/body';
import { Camera } from './camera';
import { CANVAS_FONT, Painter } from './painter';
import { readPalette, type Palette } from './palette';
import { RESTYLE_EVENT } from './restyle';

/** A canvas that fills its parent at the device's resolution, and follows it. */
export class Stage {
  /** Where the canvas lies in the viewport, in CSS pixels. */
  readonly bounds: Rect = { x: 0, y: 0, width: 1, height: 1 };
  readonly painter: Painter;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.painter = new Painter(context, new Camera(), readPalette(canvas));
    this.measure();
  }

  /** Calls `repaint` now, and whenever the picture has been lost or is out of date. */
  watch(repaint: () => void, signal: AbortSignal): void {
    const refresh = (): void => {
      if (signal.aborted || document.hidden) return;
      this.measure();
      repaint();
    };
    // `resize` fires before the sizes change on iOS, so observe the element.
    const observer = new ResizeObserver(() => {
      // It also reports the size that it starts with, and a needless repaint loses every sprite.
      const { width, height } = this.canvas.getBoundingClientRect();
      if (width !== this.bounds.width || height !== this.bounds.height) refresh();
    });
    observer.observe(this.canvas);
    signal.addEventListener('abort', () => observer.disconnect());
    // A window dragged to another screen changes its pixel ratio and not its size.
    addEventListener('resize', refresh, { signal });
    addEventListener(RESTYLE_EVENT, refresh, { signal });
    document.addEventListener('visibilitychange', refresh, { signal });
    this.canvas.addEventListener('contextrestored', refresh, { signal });
    if (!document.fonts.check(CANVAS_FONT)) document.fonts.load(CANVAS_FONT).then(refresh, refresh);
    repaint();
  }

  /** Lays a world's colours over the theme's, until the stage is next measured. */
  recolor(colors: Partial<Palette>): void {
    this.painter.reset(this.painter.pixelRatio, { ...readPalette(this.canvas), ...colors });
  }

  /** Wipes the canvas and chooses world coordinates. */
  clear(): void {
    const { context } = this.painter;
    context.resetTransform();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.painter.world();
  }

  private measure(): void {
    const { canvas, bounds } = this;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    Object.assign(bounds, { x, y, width: Math.max(1, width), height: Math.max(1, height) });
    const limit = Number(getComputedStyle(canvas).getPropertyValue('--max-pixel-ratio'));
    const ratio = Math.min(devicePixelRatio, limit);
    const backingWidth = Math.round(bounds.width * ratio);
    const backingHeight = Math.round(bounds.height * ratio);
    // Setting a size, even the same one, throws the backing store away.
    if (canvas.width !== backingWidth) canvas.width = backingWidth;
    if (canvas.height !== backingHeight) canvas.height = backingHeight;
    this.painter.usesSystemFont = document.documentElement.dataset.typeface === 'system';
    this.painter.reset(backingWidth / bounds.width, readPalette(canvas));
  }
}

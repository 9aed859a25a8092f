import type { World } from '../../contract/world';
import { paintScenery } from '../../engine/render/scenery/paint';
import { paletteOf } from '../../engine/render/scenery/world-palette';
import type { Stage } from '../../engine/render/stage';
import { currentTheme, isMotionReduced } from '../platform/appearance';

/** Scenery is soft, and a second canvas at a phone's full resolution would cost 12 MB. */
const MAX_PIXEL_RATIO = 2;
const FADE_MS = 900;

/** The canvas behind a stage. It is painted when the world changes, and never in an ordinary frame. */
export class Scenery {
  world: World | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly stage: Stage,
  ) {}

  show(world: World): void {
    if (world === this.world) return;
    const isArrival = this.world !== undefined && !isMotionReduced();
    if (isArrival) this.fadeOutCopy();
    this.world = world;
    this.repaint();
  }

  /** The old world fades out over the new one, so the theme's ground never shows through. */
  private fadeOutCopy(): void {
    const copy = this.canvas.cloneNode() as HTMLCanvasElement;
    copy.getContext('2d')?.drawImage(this.canvas, 0, 0);
    this.canvas.after(copy);
    copy.animate({ opacity: [1, 0] }, FADE_MS).onfinish = () => copy.remove();
  }

  /** Call whenever the stage has been measured again. */
  repaint(): void {
    const { canvas, stage, world } = this;
    if (!world) return;
    const theme = currentTheme();
    const { bounds, painter } = stage;
    const ratio = Math.min(painter.pixelRatio, MAX_PIXEL_RATIO);
    canvas.width = Math.round(bounds.width * ratio);
    canvas.height = Math.round(bounds.height * ratio);
    // Opaque, so that the browser need not blend it with the page in every frame.
    const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    context.scale(canvas.width / bounds.width, canvas.height / bounds.height);
    paintScenery(context, bounds, world.scenery, theme);
    stage.recolor(paletteOf(world, theme));
    // Words over the field follow the world, which may be night in the light theme.
    for (const color of ['ink', 'ground'] as const) {
      canvas.parentElement?.style.setProperty(`--world-${color}`, painter.palette[color]);
    }
  }
}

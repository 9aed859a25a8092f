import type { Point, Size } from '../sim/body';
import { FULL_TURN } from '../sim/math';
import type { Camera } from './camera';
import type { Color } from './colors';
import { PLAIN_LOOKS, type Looks } from './looks';
import { mapColors, vividPalette, type Palette } from './palette';
import { DISPLAY_FAMILY, SYSTEM_FAMILY, typefaceFor } from './typeface';

/** Text is set once at this size and scaled, since each change of font parses it again. */
const FONT_PIXELS = 32;
export const CANVAS_FONT = `700 ${FONT_PIXELS}px ${DISPLAY_FAMILY}`;
const SYSTEM_FONT = `700 ${FONT_PIXELS}px ${SYSTEM_FAMILY}`;

const FIXED_POINT_SCALE = 16;

/** A world length in the coordinates of `Painter.fixedPoint`. */
export function toFixedPoint(units: number): number {
  return (units * FIXED_POINT_SCALE) | 0;
}

/** A small picture that is painted once for each theme and resolution, then stamped. */
export interface Sprite extends Size {
  /** Paints in world units, with the sprite's centre at the origin. */
  paint(context: CanvasRenderingContext2D, palette: Palette, vivid: Palette): void;
}

const GLOW_RADIUS = 24;
const GLOWS = mapColors((color): Sprite => ({
  width: GLOW_RADIUS * 2,
  height: GLOW_RADIUS * 2,
  paint(context, _palette, vivid) {
    const light = context.createRadialGradient(0, 0, 0, 0, 0, GLOW_RADIUS);
    light.addColorStop(0, `${vivid[color]}c0`);
    light.addColorStop(0.45, `${vivid[color]}40`);
    light.addColorStop(1, `${vivid[color]}00`);
    context.fillStyle = light;
    context.fillRect(-GLOW_RADIUS, -GLOW_RADIUS, this.width, this.height);
  },
}));

/**
 * A canvas seen through a camera. `world`, `place`, `upright` and `screen` choose the coordinates
 * for what follows; the shapes draw in whichever was chosen last.
 */
export class Painter {
  /** Device pixels to a CSS pixel. */
  pixelRatio = 1;
  /** The shake of this frame, in CSS pixels. */
  readonly shakeOffset: Point = { x: 0, y: 0 };
  /** The player's pick of trail and paddle. */
  looks: Looks = PLAIN_LOOKS;
  /** The page's language has letters that the display typeface lacks. */
  usesSystemFont = false;
  /** For decoration, which needs no contrast with the ground. */
  vivid: Palette;
  private sprites = new WeakMap<Sprite, HTMLCanvasElement>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    public palette: Palette,
  ) {
    this.vivid = vividPalette(palette);
  }

  /** Starts afresh after the canvas, the scale or the theme has changed. */
  reset(pixelRatio: number, palette: Palette): void {
    this.pixelRatio = pixelRatio;
    this.palette = palette;
    this.vivid = vividPalette(palette);
    this.sprites = new WeakMap();
    this.context.font = this.usesSystemFont ? SYSTEM_FONT : CANVAS_FONT;
    this.context.textAlign = 'center';
    this.context.textBaseline = 'middle';
    this.context.lineCap = this.context.lineJoin = 'round';
  }

  /** The stage's CSS pixels. */
  screen(): void {
    this.context.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, 0, 0);
  }

  world(): void {
    this.place(0, 0);
  }

  /**
   * The world in whole sixteenths of a unit, for shapes of many points. Each fraction that is
   * handed to the canvas is boxed first, which would be most of a frame's garbage.
   */
  fixedPoint(): void {
    this.place(0, 0, 0, 1 / FIXED_POINT_SCALE);
  }

  /** A body's own coordinates: the origin at a world point, the x axis along a heading. */
  place(x: number, y: number, angle = 0, scale = 1): void {
    const { camera, pixelRatio, shakeOffset } = this;
    const size = camera.scale * pixelRatio * scale;
    const cos = Math.cos(angle + camera.rotation) * size;
    const sin = Math.sin(angle + camera.rotation) * size;
    const left = (camera.screenX(x, y) + shakeOffset.x) * pixelRatio;
    const top = (camera.screenY(x, y) + shakeOffset.y) * pixelRatio;
    this.context.setTransform(cos, sin, -sin, cos, left, top);
  }

  /** Like `place`, but level with the screen however the world is turned: for text and symbols. */
  upright(x: number, y: number, scale = 1, angle = 0): void {
    this.place(x, y, angle - this.camera.rotation, scale);
  }

  fillWith(color: Color, alpha = 1): void {
    this.context.fillStyle = this.palette[color];
    this.context.globalAlpha = alpha;
  }

  /** For light and fire, and for the inside of a shape whose outline gives it contrast. */
  fillVivid(color: Color, alpha = 1): void {
    this.context.fillStyle = this.vivid[color];
    this.context.globalAlpha = alpha;
  }

  strokeVivid(color: Color, width: number, alpha = 1): void {
    this.strokeWith(color, width, alpha);
    this.context.strokeStyle = this.vivid[color];
  }

  strokeWith(color: Color, width: number, alpha = 1): void {
    this.context.strokeStyle = this.palette[color];
    this.context.lineWidth = width;
    this.context.globalAlpha = alpha;
  }

  disc(x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, FULL_TURN);
    this.context.fill();
  }

  /** A circle's outline, or a share of it clockwise from the top. */
  ring(x: number, y: number, radius: number, share = 1): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, -FULL_TURN / 4, FULL_TURN * (share - 1 / 4));
    this.context.stroke();
  }

  line(fromX: number, fromY: number, toX: number, toY: number): void {
    this.context.beginPath();
    this.context.moveTo(fromX, fromY);
    this.context.lineTo(toX, toY);
    this.context.stroke();
  }

  /** An arrowhead that points along the x axis, with its tip at `x`. */
  chevron(x: number, length: number, halfWidth: number): void {
    this.context.beginPath();
    this.context.moveTo(x - length, -halfWidth);
    this.context.lineTo(x, 0);
    this.context.lineTo(x - length, halfWidth);
    this.context.stroke();
  }

  /** A bar with round ends, by its centre. */
  pill(x: number, y: number, width: number, height: number): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, Math.min(width, height));
    this.context.fill();
  }

  /** Soft light. A stamped gradient costs a small fraction of `shadowBlur`. */
  glow(x: number, y: number, radius: number, color: Color, alpha = 1): void {
    this.stamp(GLOWS[color], x, y, alpha, radius / GLOW_RADIUS);
  }

  stamp(sprite: Sprite, x: number, y: number, alpha = 1, scale = 1): void {
    const width = sprite.width * scale;
    const height = sprite.height * scale;
    const picture = this.sprites.get(sprite) ?? this.paintSprite(sprite);
    this.context.globalAlpha = alpha;
    this.context.drawImage(picture, x - width / 2, y - height / 2, width, height);
  }

  /** Upright text centred on a world point, in the fill colour. Leaves world coordinates chosen. */
  text(text: string, x: number, y: number, size: number, angle = 0): void {
    this.upright(x, y, size / FONT_PIXELS, angle);
    const isSwapped = this.swapFontFor(text);
    this.context.fillText(text, 0, 0);
    if (isSwapped) this.context.font = CANVAS_FONT;
    this.world();
  }

  /** In world units. Measuring is slow: do it when the words change, not in each frame. */
  textWidth(text: string, size: number): number {
    const isSwapped = this.swapFontFor(text);
    const { width } = this.context.measureText(text);
    if (isSwapped) this.context.font = CANVAS_FONT;
    return (width * size) / FONT_PIXELS;
  }

  /** A player's name may need the system's font in any language. Says whether it set that. */
  private swapFontFor(text: string): boolean {
    if (this.usesSystemFont || typefaceFor(text) === 'display') return false;
    this.context.font = SYSTEM_FONT;
    return true;
  }

  private paintSprite(sprite: Sprite): HTMLCanvasElement {
    const density = this.camera.scale * this.pixelRatio;
    const canvas = document.createElement('canvas');
    const width = (canvas.width = Math.ceil(sprite.width * density));
    const height = (canvas.height = Math.ceil(sprite.height * density));
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(width / sprite.width, 0, 0, height / sprite.height, width / 2, height / 2);
    context.lineCap = context.lineJoin = 'round';
    sprite.paint(context, this.palette, this.vivid);
    this.sprites.set(sprite, canvas);
    return canvas;
  }
}

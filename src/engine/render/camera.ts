import type { Point, Rect, Size } from '../sim/body';
import { fieldOfArea } from '../sim/field';
import { clamp } from '../sim/math';

const QUARTER_TURN = Math.PI / 2;

/** CSS pixels along each edge of the screen. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** Maps a game's world to the stage's CSS pixels and back. */
export class Camera {
  /** The stage's size. */
  readonly screen: Size = { width: 1, height: 1 };
  /** Where the field lies on the stage. */
  readonly frame: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** The room that is kept round the field. */
  insets = NO_INSETS;
  /** CSS pixels to a world unit. */
  scale = 1;
  /** Turned a quarter, the world's x runs up the screen and its y runs to the right. */
  isTurned = false;
  /** Whether any of the screen lies outside the field. */
  hasMargins = false;
  /** The world point at the field's top left corner. Only `follow` moves it. */
  readonly origin: Point = { x: 0, y: 0 };

  /** The angle by which the world is turned on the screen. */
  get rotation(): number {
    return this.isTurned ? -QUARTER_TURN : 0;
  }

  /** The field together with its insets: all that the game has of the stage. */
  get extent(): Rect {
    const { x, y, width, height } = this.frame;
    const { top, right, bottom, left } = this.insets;
    return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
  }

  /** Shows the whole field, as large as fits. A wide field may turn to fill an upright screen. */
  showField(screen: Size, field: Size, mayTurn: boolean, insets = NO_INSETS): void {
    const { top, right, bottom, left } = (this.insets = insets);
    this.isTurned = mayTurn && screen.height > screen.width;
    const width = this.isTurned ? field.height : field.width;
    const height = this.isTurned ? field.width : field.height;
    this.scale = Math.min(
      (screen.width - left - right) / width,
      (screen.height - top - bottom) / height,
    );
    this.centre(screen, width, height, width / 2, height / 2);
  }

  /** For a world that scrolls: shows as much of it as the field holds, in the shape that the insets leave. */
  showArea(screen: Size, field: Size, insets = NO_INSETS): void {
    const width = screen.width - insets.left - insets.right;
    const height = screen.height - insets.top - insets.bottom;
    const view = fieldOfArea(field.width * field.height, { width, height });
    this.showField(screen, view, false, insets);
  }

  /** Fills the screen with one part of the field, cropping what does not fit. */
  showPart(screen: Size, field: Size, part: Rect): void {
    this.isTurned = false;
    this.insets = NO_INSETS;
    this.scale = Math.max(screen.width / part.width, screen.height / part.height);
    const { width, height } = field;
    this.centre(screen, width, height, part.x + part.width / 2, part.y + part.height / 2);
  }

  /** Scrolls the world under the field, to put a point at its centre. A view calls it before drawing. */
  follow(x: number, y: number): void {
    const { frame, isTurned, scale } = this;
    this.origin.x = x - (isTurned ? frame.height : frame.width) / scale / 2;
    this.origin.y = y - (isTurned ? frame.width : frame.height) / scale / 2;
  }

  /** The world point at the centre of the field. */
  get focus(): Point {
    const x = this.frame.x + this.frame.width / 2;
    const y = this.frame.y + this.frame.height / 2;
    return { x: this.worldX(x, y), y: this.worldY(x, y) };
  }

  screenX(x: number, y: number): number {
    const { frame, origin, scale } = this;
    return frame.x + (this.isTurned ? y - origin.y : x - origin.x) * scale;
  }

  screenY(x: number, y: number): number {
    const { frame, origin, scale } = this;
    return (
      frame.y + (this.isTurned ? frame.height - (x - origin.x) * scale : (y - origin.y) * scale)
    );
  }

  worldX(screenX: number, screenY: number): number {
    const { x, y, height } = this.frame;
    return this.origin.x + (this.isTurned ? y + height - screenY : screenX - x) / this.scale;
  }

  worldY(screenX: number, screenY: number): number {
    const { x, y } = this.frame;
    return this.origin.y + (this.isTurned ? screenX - x : screenY - y) / this.scale;
  }

  worldAngle(screenAngle: number): number {
    return screenAngle - this.rotation;
  }

  /** The world point that lies so many world units further down the screen. */
  below({ x, y }: Point, units: number): Point {
    return this.isTurned ? { x: x - units, y } : { x, y: y + units };
  }

  /** The nearest world point that is so many CSS pixels inside the field's edges on the screen. */
  keepOnField({ x, y }: Point, insetX: number, insetY: number): Point {
    const { frame, screen } = this;
    // A card crops the field, so there the screen's edges come first.
    const right = Math.min(frame.x + frame.width, screen.width);
    const bottom = Math.min(frame.y + frame.height, screen.height);
    const screenX = clamp(this.screenX(x, y), Math.max(frame.x, 0) + insetX, right - insetX);
    const screenY = clamp(this.screenY(x, y), Math.max(frame.y, 0) + insetY, bottom - insetY);
    return { x: this.worldX(screenX, screenY), y: this.worldY(screenX, screenY) };
  }

  /** Where a world point lies between the left speaker (-1) and the right (1). */
  pan(x: number, y: number): number {
    return (this.screenX(x, y) / this.screen.width) * 2 - 1;
  }

  /** Puts a point of the field, in world units from its top left on screen, midway between the insets. */
  private centre(screen: Size, width: number, height: number, onX: number, onY: number): void {
    const { top, right, bottom, left } = this.insets;
    this.screen.width = screen.width;
    this.screen.height = screen.height;
    this.frame.x = (screen.width + left - right) / 2 - onX * this.scale;
    this.frame.y = (screen.height + top - bottom) / 2 - onY * this.scale;
    this.frame.width = width * this.scale;
    this.frame.height = height * this.scale;
    this.hasMargins = Math.max(this.frame.x, this.frame.y) >= 1;
  }
}

import type { Point } from '../sim/body';

/** Says whether a finger that lands at a point, in the stage's CSS pixels, belongs to a zone. */
export type Area = (x: number, y: number) => boolean;

/**
 * A part of the screen that owns one finger from landing to lifting. As it is, it is a button.
 * A frame can run no tick, so presses and lifts stay latched until a tick has seen them.
 */
export class Zone implements Point {
  isHeld = false;
  wasPressed = false;
  wasLifted = false;
  /** The finger's newest position. */
  x = 0;
  y = 0;

  constructor(
    readonly contains: Area,
    /** The player whose zone it is. Play starts when every seat holds a finger down. */
    readonly seat = 0,
  ) {}

  press(x: number, y: number): void {
    this.isHeld = this.wasPressed = true;
    this.x = x;
    this.y = y;
  }

  move(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  /** A mouse passes over with no button down. */
  hover(_x: number, _y: number): void {}

  lift(): void {
    this.isHeld = false;
    this.wasLifted = true;
  }

  endTick(): void {
    this.wasPressed = this.wasLifted = false;
  }
}

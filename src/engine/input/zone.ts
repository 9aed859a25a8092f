import type { Point } from '../sim/body';

/** Says whether a finger that lands at a point, in the stage's CSS pixels, belongs to a zone. */
export type Area = (x: number, y: number) => boolean;

/**
 * A part of the screen that follows one finger at a time. The base class is a button.
 * A frame can run no tick, so presses and lifts stay latched until a tick has seen them.
 */
export class Zone implements Point {
  isHeld = false;
  wasPressed = false;
  wasLifted = false;
  /** The finger's newest position. */
  x = 0;
  y = 0;
  /** Where the finger's gesture began. A floating stick centres here. */
  readonly anchor: Point = { x: 0, y: 0 };

  constructor(
    readonly contains: Area,
    /** The player whose zone it is. Play starts when every seat holds a finger down. */
    readonly seat = 0,
  ) {}

  /** Starts to follow a finger. That alone is neither a press nor a move. */
  hold(x: number, y: number, anchor: Point): void {
    this.isHeld = true;
    this.x = x;
    this.y = y;
    this.anchor.x = anchor.x;
    this.anchor.y = anchor.y;
  }

  move(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  /** A mouse passes over with no button down. */
  hover(_x: number, _y: number): void {}

  lift(): void {
    this.release();
    this.wasLifted = true;
  }

  /** Lets go without a lift, because a game may act on a lift, as by serving a ball. */
  release(): void {
    this.isHeld = false;
  }

  endTick(): void {
    this.wasPressed = this.wasLifted = false;
  }
}

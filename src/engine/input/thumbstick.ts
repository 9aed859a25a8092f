import type { Point } from '../sim/body';
import { magnitude } from '../sim/math';
import { stickStrength } from './dead-zone';
import { Zone } from './zone';

/** A stick's travel, in CSS pixels. */
export const STICK_RADIUS = 52;

/** A floating stick centres where the thumb lands and trails it; a fixed one stays at home. */
export class Thumbstick extends Zone {
  isFloating = true;
  /** Where it rests. Its owner keeps this in place as the screen changes. */
  readonly home: Point = { x: 0, y: 0 };

  get centre(): Point {
    return this.isHeld && this.isFloating ? this.anchor : this.home;
  }

  /** How far it is pushed, from 0 to 1, past the dead zone. */
  get strength(): number {
    return this.isHeld ? stickStrength(this.travel / STICK_RADIUS) : 0;
  }

  /** Which way it is pushed, on the screen. */
  get angle(): number {
    return Math.atan2(this.y - this.centre.y, this.x - this.centre.x);
  }

  /** The thumb's distance from the centre, in CSS pixels. */
  get travel(): number {
    return magnitude(this.x - this.centre.x, this.y - this.centre.y);
  }

  override move(x: number, y: number): void {
    super.move(x, y);
    // Trailing the thumb keeps the way back short, however far it has wandered.
    const overshoot = 1 - STICK_RADIUS / this.travel;
    if (overshoot <= 0) return;
    this.anchor.x += (x - this.anchor.x) * overshoot;
    this.anchor.y += (y - this.anchor.y) * overshoot;
  }
}

import { DragZone } from '../../../engine/input/drag-zone';
import type { Area } from '../../../engine/input/zone';
import type { Point } from '../../../engine/sim/body';

/** A flick is this much forward travel, in CSS pixels. */
const FLICK_PIXELS = 26;
/** The share of that travel that still counts a tick later. Under 310 pixels a second, it never adds up. */
const KEPT_PER_TICK = 0.9;
/** A move counts if it goes this many times as far forward as sideways. A thumb's arc is flatter. */
const LEAST_STEEPNESS = 1.5;
/** A press this near to where a mouse last hovered is that mouse's. */
const CLICK_PIXELS = 2;

/** A drag zone that also tells a flick towards the other end, or a mouse's click, from a drag. */
export class FlickZone extends DragZone {
  wasFlicked = false;
  /** The last pointer was a mouse. */
  isMouse = false;
  private forwardPixels = 0;

  /** `forward` is a unit vector on the screen. */
  constructor(
    contains: Area,
    seat: number,
    private readonly forward: Point,
  ) {
    super(contains, seat);
  }

  override hover(x: number, y: number): void {
    super.hover(x, y);
    this.isMouse = true;
  }

  override hold(x: number, y: number, anchor: Point): void {
    this.isMouse &&= Math.abs(x - this.x) + Math.abs(y - this.y) <= CLICK_PIXELS;
    this.wasFlicked ||= this.isMouse;
    this.forwardPixels = 0;
    super.hold(x, y, anchor);
  }

  override move(x: number, y: number): void {
    const { forward } = this;
    const ahead = (x - this.x) * forward.x + (y - this.y) * forward.y;
    const aside = Math.abs((x - this.x) * forward.y - (y - this.y) * forward.x);
    this.forwardPixels = ahead >= aside * LEAST_STEEPNESS ? this.forwardPixels + ahead : 0;
    if (this.forwardPixels >= FLICK_PIXELS) {
      this.wasFlicked = true;
      this.forwardPixels = 0;
    }
    super.move(x, y);
  }

  override endTick(): void {
    super.endTick();
    this.wasFlicked = false;
    this.forwardPixels *= KEPT_PER_TICK;
  }
}

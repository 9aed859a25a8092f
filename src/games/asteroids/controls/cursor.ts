import { Zone } from '../../../engine/input/zone';
import { secondsToTicks } from '../../../engine/sim/time';

/** The ship faces the mouse for this long after it last moved. */
const FOLLOW_TICKS = secondsToTicks(0.5);

/**
 * The mouse. Only a mouse hovers, so a press just where the last hover was is a click; any other
 * press is a finger, and goes on to the sticks.
 */
export class Cursor extends Zone {
  private stillTicks = Infinity;

  constructor() {
    super((x, y) => this.stillTicks < Infinity && Math.abs(x - this.x) + Math.abs(y - this.y) < 2);
  }

  get isInUse(): boolean {
    return this.isHeld || this.stillTicks < FOLLOW_TICKS;
  }

  override hover(x: number, y: number): void {
    this.stillTicks = 0;
    this.move(x, y);
  }

  override endTick(): void {
    super.endTick();
    this.stillTicks++;
  }
}

import { TICK_SECONDS } from './time';

/** Turns frames of any length into whole ticks, and carries the rest over. */
export class FixedStep {
  private owedTicks = 0;

  /** How far the frame lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    return this.owedTicks;
  }

  /** The number of ticks to run now. */
  advance(seconds: number): number {
    this.owedTicks += seconds / TICK_SECONDS;
    const ticks = Math.floor(this.owedTicks);
    this.owedTicks -= ticks;
    return ticks;
  }
}

import { TICK_SECONDS } from './time';

/** Turns frames of any length into whole ticks, and carries the rest over. */
export class FixedStep {
  /** In ticks: the time that has passed and is not yet simulated. */
  private accumulator = 0;

  /** How far the frame lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    return this.accumulator;
  }

  /** The number of ticks to run now. */
  advance(seconds: number): number {
    this.accumulator += seconds / TICK_SECONDS;
    const ticks = Math.floor(this.accumulator);
    this.accumulator -= ticks;
    return ticks;
  }
}

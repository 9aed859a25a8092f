/** Drives a short animation: an event triggers it, and it fades linearly. */
export class Pulse {
  /** 1 when triggered, falling to 0. */
  level = 0;
  /** Where it happened. */
  x = 0;
  y = 0;

  constructor(private readonly lifeSeconds: number) {}

  trigger(x = 0, y = 0): void {
    this.level = 1;
    this.x = x;
    this.y = y;
  }

  fade(seconds: number): void {
    if (this.level > 0) this.level = Math.max(0, this.level - seconds / this.lifeSeconds);
  }
}

/** Something that happened, and fades. */
export class Pulse {
  /** 1 when struck, falling to 0. */
  level = 0;
  /** Where it happened. */
  x = 0;
  y = 0;
  label = '';

  constructor(private readonly lifeSeconds: number) {}

  strike(x = 0, y = 0, label = ''): void {
    this.level = 1;
    this.x = x;
    this.y = y;
    this.label = label;
  }

  fade(seconds: number): void {
    this.level = Math.max(0, this.level - seconds / this.lifeSeconds);
  }
}

type BySeat = readonly [Pulse, Pulse];

/** All that the view remembers: events strike these, and the drawing reads them. */
export class Pulses {
  private readonly all: Pulse[] = [];
  readonly hits: BySeat = [this.add(0.32), this.add(0.32)];
  /** By the seat that scored. */
  readonly goals: BySeat = [this.add(0.7), this.add(0.7)];
  readonly prizes: BySeat = [this.add(1.1), this.add(1.1)];
  readonly wall = this.add(0.35);
  readonly newBall = this.add(0.35);

  fade(seconds: number): void {
    for (const pulse of this.all) pulse.fade(seconds);
  }

  private add(lifeSeconds: number): Pulse {
    const pulse = new Pulse(lifeSeconds);
    this.all.push(pulse);
    return pulse;
  }
}

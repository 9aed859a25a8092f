import type { CDPSession } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/** Real multi-touch events. Each finger has a number of the test's choosing. */
export class Fingers {
  readonly touching = new Map<number, Point>();

  constructor(private readonly cdp: CDPSession) {}

  down(id: number, at: Point) {
    this.touching.set(id, at);
    return this.send('touchStart', [...this.touching.keys()]);
  }

  move(id: number, to: Point) {
    return this.moveTogether({ [id]: to });
  }

  /** `timestamp`, in seconds since 1970, says when it happened, however long the browser takes. */
  moveTogether(targets: Record<number, Point>, timestamp?: number) {
    for (const [id, to] of Object.entries(targets)) this.touching.set(Number(id), to);
    return this.send('touchMove', [...this.touching.keys()], timestamp);
  }

  async up(id: number) {
    await this.send('touchEnd', [id]);
    this.touching.delete(id);
  }

  async tap(at: Point, id = 9) {
    await this.down(id, at);
    await this.up(id);
  }

  /** The system takes every touch away, as on an app switch. */
  async cancel() {
    this.touching.clear();
    await this.send('touchCancel', []);
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    ids: number[],
    timestamp?: number,
  ) {
    const touchPoints = ids.map((id) => ({
      id,
      x: this.touching.get(id)!.x,
      y: this.touching.get(id)!.y,
    }));
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}

import { magnitude } from '../sim/math';
import { toFixedPoint, type Painter } from './painter';
import type { Color } from './colors';

const POINTS = 10;

/** A comet's tail that bends where its body has been. It belongs to a view, never to a state. */
export class Trail {
  private readonly xs = new Float32Array(POINTS);
  private readonly ys = new Float32Array(POINTS);
  private length = 0;
  private sinceSampleSeconds = 0;

  constructor(
    private readonly spanSeconds: number,
    /** A move longer than this is a wrap or a respawn, and starts the tail again. */
    private readonly longestStride = 150,
  ) {}

  /** Call once a frame with the drawn position. Sampling by time keeps it as long at any rate. */
  follow(x: number, y: number, seconds: number): void {
    const { xs, ys } = this;
    if (magnitude(x - (xs[0] ?? 0), y - (ys[0] ?? 0)) > this.longestStride) this.length = 0;
    this.sinceSampleSeconds += seconds;
    if (this.length === 0 || this.sinceSampleSeconds >= this.spanSeconds / POINTS) {
      this.sinceSampleSeconds %= this.spanSeconds / POINTS;
      xs.copyWithin(1, 0);
      ys.copyWithin(1, 0);
      this.length = Math.min(POINTS, this.length + 1);
    }
    xs[0] = x;
    ys[0] = y;
  }

  /** One tapering shape: down its left side to the tip, and back up its right. Leaves world coordinates chosen. */
  draw(painter: Painter, color: Color, halfWidth: number, alpha = 0.45): void {
    const last = this.length - 1;
    if (last < 1) return;
    const { xs, ys } = this;
    painter.fixedPoint();
    painter.context.beginPath();
    for (let step = -last; step <= last; step++) {
      const index = last - Math.abs(step);
      const behind = Math.min(index + 1, last);
      const x = xs[index] ?? 0;
      const y = ys[index] ?? 0;
      const alongX = x - (xs[behind] ?? 0);
      const alongY = y - (ys[behind] ?? 0);
      const reach = (halfWidth * step) / last / (magnitude(alongX, alongY) || 1);
      painter.context.lineTo(toFixedPoint(x - alongY * reach), toFixedPoint(y + alongX * reach));
    }
    painter.fillWith(color, alpha);
    painter.context.fill();
    painter.world();
  }
}

/** A trail for each body, made when it is first drawn and dropped with it. */
export class Trails {
  private readonly byBody = new WeakMap<object, Trail>();

  constructor(private readonly spanSeconds: number) {}

  /** Call once a frame with the body's drawn position, and draw the trail that is returned. */
  follow(body: object, x: number, y: number, seconds: number): Trail {
    let trail = this.byBody.get(body);
    if (!trail) this.byBody.set(body, (trail = new Trail(this.spanSeconds)));
    trail.follow(x, y, seconds);
    return trail;
  }
}

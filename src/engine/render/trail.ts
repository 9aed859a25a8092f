import { at, cycle } from '../sim/list';
import type { TrailLook } from './looks';
import { magnitude } from '../sim/math';
import { memoize } from '../sim/memoize';
import { toFixedPoint, type Painter } from './painter';
import type { Color } from './colors';

const POINTS = 10;
/** A move longer than this is a wrap or a respawn, and starts the tail again. */
const LONGEST_STRIDE = 150;

/** A comet's tail that bends where its body has been. It belongs to a view, never to a state. */
export class Trail {
  private readonly xs = new Float32Array(POINTS);
  private readonly ys = new Float32Array(POINTS);
  private length = 0;
  private sinceSampleSeconds = 0;

  constructor(private readonly spanSeconds: number) {}

  /** Call once a frame with the drawn position. Sampling by time keeps it as long at any rate. */
  follow(x: number, y: number, seconds: number): void {
    const { xs, ys } = this;
    if (magnitude(x - (xs[0] ?? 0), y - (ys[0] ?? 0)) > LONGEST_STRIDE) this.length = 0;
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

  /** In the player's pick of look. Leaves world coordinates chosen. */
  draw(
    painter: Painter,
    color: Color,
    halfWidth: number,
    alpha = 0.45,
    look = painter.looks.trail,
  ): void {
    const { shape, colors } = look;
    if (this.length < 2) return;
    painter.fixedPoint();
    if (shape !== 'comet') this.drawBeads(painter, look, color, halfWidth, alpha);
    else if (colors) this.drawStripes(painter, colors, halfWidth, alpha);
    else this.drawTail(painter, color, halfWidth, alpha);
    painter.world();
  }

  /** Tails on top of each other, each narrower than the last. */
  private drawStripes(
    painter: Painter,
    colors: readonly Color[],
    halfWidth: number,
    alpha: number,
  ): void {
    for (let index = 0; index < colors.length; index++) {
      this.drawTail(painter, at(colors, index), halfWidth * (1.3 - index / colors.length), alpha);
    }
  }

  private drawBeads(
    painter: Painter,
    { shape, colors }: TrailLook,
    bodyColor: Color,
    halfWidth: number,
    alpha: number,
  ): void {
    for (let index = 1; index < this.length; index++) {
      const color = colors ? cycle(colors, index - 1) : bodyColor;
      const x = toFixedPoint(at(this.xs, index));
      const y = toFixedPoint(at(this.ys, index));
      const radius = toFixedPoint(halfWidth * 0.8 * (1 - index / POINTS));
      if (shape === 'beads') {
        painter.fillVivid(color, Math.min(1, alpha * 1.4));
        painter.disc(x, y, radius);
      } else {
        painter.strokeVivid(color, toFixedPoint(1.2), Math.min(1, alpha * 1.6));
        painter.ring(x, y, radius);
      }
    }
  }

  /** One tapering shape: down its left side to the tip, and back up its right. */
  private drawTail(painter: Painter, color: Color, halfWidth: number, alpha: number): void {
    const last = this.length - 1;
    const { xs, ys } = this;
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
    painter.fillVivid(color, alpha);
    painter.context.fill();
  }
}

/** A trail for each body, made when it is first drawn and dropped with it. */
export class Trails {
  private readonly trailOf = memoize<object, Trail>(() => new Trail(this.spanSeconds));

  constructor(private readonly spanSeconds: number) {}

  /** Call once a frame with the body's drawn position, and draw the trail that is returned. */
  follow(body: object, x: number, y: number, seconds: number): Trail {
    const trail = this.trailOf(body);
    trail.follow(x, y, seconds);
    return trail;
  }
}

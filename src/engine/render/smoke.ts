import type { Color } from './colors';
import { toFixedPoint, type Painter } from './painter';

const SAMPLE_SECONDS = 1 / 20;
/** A plume is stroked in lengths of this many samples, each wider and fainter than the last. */
const SAMPLES_PER_STROKE = 2;

export interface SmokeLook {
  color: Color;
  seconds: number;
  /** When fresh. It spreads to three times this. */
  width: number;
  alpha: number;
}

interface Sample {
  x: number;
  y: number;
  madeSeconds: number;
}

/** Long trails that hang where they were made, spread and fade, and outlast their bodies. */
export class Smoke {
  /** Each body's samples, oldest first. The last follows the body until it is time for another. */
  private readonly plumes = new Map<object, Sample[]>();
  private nowSeconds = 0;

  constructor(private readonly look: SmokeLook) {}

  /** Call once a frame for each body that smokes, with its drawn position. */
  emit(body: object, x: number, y: number): void {
    let plume = this.plumes.get(body);
    if (!plume) this.plumes.set(body, (plume = []));
    const last = plume.at(-1);
    if (!last || this.nowSeconds - last.madeSeconds >= SAMPLE_SECONDS) {
      plume.push({ x, y, madeSeconds: this.nowSeconds });
    } else {
      last.x = x;
      last.y = y;
    }
  }

  /** Ages the smoke by a frame's game time, and draws it. Leaves world coordinates chosen. */
  draw(painter: Painter, seconds: number): void {
    this.nowSeconds += seconds;
    // Round ends would overlap, and show as beads.
    painter.context.lineCap = 'butt';
    painter.fixedPoint();
    for (const [body, plume] of this.plumes) {
      while (plume[0] && this.ageOf(plume[0]) >= 1) plume.shift();
      if (plume.length === 0) this.plumes.delete(body);
      else this.drawPlume(painter, plume);
    }
    painter.context.lineCap = 'round';
    painter.world();
  }

  /** From 0 to 1. */
  private ageOf({ madeSeconds }: Sample): number {
    return (this.nowSeconds - madeSeconds) / this.look.seconds;
  }

  private drawPlume(painter: Painter, plume: Sample[]): void {
    const { context } = painter;
    const { color, width, alpha } = this.look;
    for (let end = plume.length - 1; end > 0; end -= SAMPLES_PER_STROKE) {
      const age = this.ageOf(plume[end] as Sample);
      painter.strokeWith(color, toFixedPoint(width * (1 + 2 * age)), alpha * (1 - age) ** 2);
      context.beginPath();
      for (let index = Math.max(0, end - SAMPLES_PER_STROKE); index <= end; index++) {
        const { x, y } = plume[index] as Sample;
        context.lineTo(toFixedPoint(x), toFixedPoint(y));
      }
      context.stroke();
    }
  }
}

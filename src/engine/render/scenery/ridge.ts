import type { Size } from '../../sim/body';
import { random, type RandomSource } from '../../sim/random';
import type { Ridge } from './layers';

/** Adds one rise to an outline, from `x` to `x + step`. `rise` is its height, and `base` its foot. */
type Rise = (
  path: Path2D,
  x: number,
  step: number,
  base: number,
  rise: number,
  source: RandomSource,
) => void;

const RISES: Record<Ridge['shape'], Rise> = {
  peaks(path, x, step, base, rise, source) {
    const summit = 0.35 + 0.3 * random(source);
    path.lineTo(x + step * summit * 0.55, base + rise * (0.55 + 0.2 * random(source)));
    path.lineTo(x + step * summit, base + rise);
    path.lineTo(x + step * (summit + 0.15), base + rise * (0.6 + 0.25 * random(source)));
    path.lineTo(x + step, base + rise * 0.35 * random(source));
  },
  hills(path, x, step, base, rise) {
    const half = step / 2;
    path.bezierCurveTo(x + half / 2, base, x + half / 2, base + rise, x + half, base + rise);
    path.bezierCurveTo(x + half * 1.5, base + rise, x + half * 1.5, base, x + step, base);
  },
  waves(path, x, step, base, rise) {
    path.quadraticCurveTo(x + step * 0.35, base, x + step / 2, base + rise);
    path.quadraticCurveTo(x + step * 0.65, base, x + step, base);
  },
  towers(path, x, step, base, rise, source) {
    const right = x + step * (0.7 + 0.3 * random(source));
    path.lineTo(x, base + rise);
    path.lineTo(right, base + rise);
    path.lineTo(right, base);
    path.lineTo(x + step, base);
  },
  spikes(path, x, step, base, rise) {
    path.lineTo(x + step / 2, base + rise);
    path.lineTo(x + step, base);
  },
};

export function traceRidge(ridge: Ridge, { width, height }: Size, source: RandomSource): Path2D {
  const unit = Math.min(width, height);
  const base = ridge.y * height;
  const edge = ridge.hangs ? 0 : height;
  const tallest = ridge.height * unit * (ridge.hangs ? 1 : -1);
  const path = new Path2D();
  let x = -ridge.step * unit * random(source);
  path.moveTo(x, edge);
  path.lineTo(x, base);
  while (x < width) {
    const step = ridge.step * unit * (0.7 + 0.6 * random(source));
    RISES[ridge.shape](path, x, step, base, tallest * (0.4 + 0.6 * random(source)), source);
    x += step;
  }
  path.lineTo(x, edge);
  return path;
}

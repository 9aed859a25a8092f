import type { Size } from '../../sim/body';
import { FULL_TURN, lerp } from '../../sim/math';
import { randomBetween, randomStream, type RandomSource } from '../../sim/random';
import { ANYWHERE, type Layer, type Scatter, type Theme, type Tint } from './layers';
import { traceRidge } from './ridge';
import { CIRCLE } from './shapes';
import { tintIn } from './world-palette';

/** What a layer is painted with. */
interface Brush extends Size {
  context: CanvasRenderingContext2D;
  /** The screen's short side. */
  unit: number;
  source: RandomSource;
  color(this: void, tint: Tint): string;
}

type LayerOf<Kind> = Extract<Layer, { kind: Kind }>;
type Paint<Subject> = (brush: Brush, layer: Subject) => void;

/** Path data is drawn in a box this wide. */
const PATH_SIZE = 100;
const PATH_RADIUS = PATH_SIZE / 2;
const RIM_PIXELS = 1.2;

function withStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  colors.forEach((color, index) =>
    gradient.addColorStop(index / Math.max(1, colors.length - 1), color),
  );
  return gradient;
}

/** A colour at the origin that fades to its own clear form. Fading to `transparent` would pass through grey. */
function fadingOut({ context, color }: Brush, tint: Tint): CanvasGradient {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, PATH_RADIUS);
  const hex = color(tint);
  const clear = hex.length > '#rgba'.length ? `${hex.slice(0, 7)}00` : `${hex.slice(0, 4)}0`;
  return withStops(gradient, [hex, clear]);
}

/** Chooses a layer's own coordinates, in which it is `PATH_SIZE` across. */
function place(
  { context, width, height, unit }: Brush,
  x: number,
  y: number,
  size: number,
  angle = 0,
): void {
  context.translate(x * width, y * height);
  context.rotate(angle);
  context.scale((size * unit) / PATH_SIZE, (size * unit) / PATH_SIZE);
}

function drawPath({ context }: Brush, path: Path2D, color: string, stroke?: number): void {
  context.fillStyle = context.strokeStyle = color;
  context.lineWidth = stroke ?? 1;
  if (stroke) context.stroke(path);
  else context.fill(path, 'evenodd');
}

function scatter(brush: Brush, layer: Scatter): void {
  const { context, source } = brush;
  const { band, across = ANYWHERE, tilt = 0 } = layer;
  const path = new Path2D(layer.path);
  for (let index = 0; index < layer.count; index++) {
    // Each has its own slice of the width, so that they never clump.
    const x = lerp(...across, (index + randomBetween(source, 0, 1)) / layer.count);
    const y = randomBetween(source, ...band);
    context.save();
    place(brush, x, y, randomBetween(source, ...layer.size), randomBetween(source, -tilt, tilt));
    context.globalAlpha = randomBetween(source, 0.55, 1);
    drawPath(brush, path, brush.color(layer.tint), layer.stroke);
    context.restore();
  }
}

const PAINTERS: { [Kind in Layer['kind']]: Paint<LayerOf<Kind>> } = {
  sky({ context, width, height, color }, { tints, followsLongSide }) {
    const gradient =
      followsLongSide && width > height
        ? context.createLinearGradient(width, 0, 0, 0)
        : context.createLinearGradient(0, 0, 0, height);
    context.fillStyle = withStops(gradient, tints.map(color));
    context.fillRect(0, 0, width, height);
  },
  glow(brush, { x, y, size, tint, stretch }) {
    const { context } = brush;
    place(brush, x, y, size);
    context.scale(stretch, 1);
    context.fillStyle = fadingOut(brush, tint);
    context.fillRect(-PATH_RADIUS, -PATH_RADIUS, PATH_SIZE, PATH_SIZE);
  },
  disc(brush, { x, y, size, tint, shade, ring, rim }) {
    const { context, color } = brush;
    /** The far half goes behind the disc, and the near half over it. */
    function strokeHalfRing(from: number): void {
      if (!ring) return;
      const path = new Path2D();
      path.ellipse(0, 0, 88, 20, -0.35, from, from + Math.PI);
      drawPath(brush, path, color(ring), 7);
    }
    place(brush, x, y, size);
    context.lineCap = 'butt';
    strokeHalfRing(Math.PI);
    const gradient = context.createRadialGradient(-22, -26, 8, -8, -10, 66);
    context.fillStyle = withStops(gradient, [color(tint), color(shade ?? tint)]);
    const circle = new Path2D(CIRCLE);
    context.fill(circle);
    if (rim) drawPath(brush, circle, color(rim), (RIM_PIXELS * PATH_SIZE) / (size * brush.unit));
    strokeHalfRing(0);
  },
  rays(brush, { x, y, size, tint, count }) {
    const { context, source } = brush;
    place(brush, x, y, size);
    context.beginPath();
    for (let ray = 0; ray < count; ray++) {
      const from = (ray / count) * FULL_TURN;
      const sweep = (randomBetween(source, 0.25, 0.6) / count) * FULL_TURN;
      context.moveTo(0, 0);
      context.arc(0, 0, PATH_RADIUS, from, from + sweep);
    }
    context.fillStyle = fadingOut(brush, tint);
    context.fill();
  },
  figure(brush, { x, y, size, angle, path, stroke, tint }) {
    place(brush, x, y, size, angle);
    drawPath(brush, new Path2D(path), brush.color(tint), stroke);
  },
  scatter,
  ridge(brush, layer) {
    const { context, height, color } = brush;
    const gradient = context.createLinearGradient(0, layer.y * height, 0, layer.hangs ? 0 : height);
    context.fillStyle = withStops(gradient, [color(layer.tint), color(layer.foot ?? layer.tint)]);
    context.fill(traceRidge(layer, brush, brush.source));
  },
  lines(brush, { count, band, ripple, width, tint }) {
    const { unit, source } = brush;
    const path = new Path2D();
    for (let line = 0; line < count; line++) {
      const y = lerp(...band, (line + 0.5) / count) * brush.height;
      const phase = randomBetween(source, 0, FULL_TURN);
      const yAt = (x: number): number => y + Math.sin(phase + (x / unit) * 7) * ripple * unit;
      path.moveTo(0, yAt(0));
      for (let x = 0; x < brush.width + 8; x += 8) path.lineTo(x, yAt(x));
    }
    drawPath(brush, path, brush.color(tint), width * unit);
  },
  grid(brush, { step, horizon, tint }) {
    const { width, height } = brush;
    const gap = step * brush.unit;
    const top = (horizon ?? 0) * height;
    // In perspective, the columns fan out and the rows grow apart as they come nearer.
    const spread = horizon === undefined ? 1 : 5;
    const rowGrowth = horizon === undefined ? 1 : 1.4;
    const path = new Path2D();
    for (let column = -Math.ceil(width / gap); column * gap < width; column++) {
      path.moveTo(width / 2 + column * gap, top);
      path.lineTo(width / 2 + column * gap * spread, height);
    }
    let y = top;
    for (let rowGap = gap / spread; y < height; rowGap *= rowGrowth) {
      path.moveTo(0, y);
      path.lineTo(width, y);
      y += rowGap;
    }
    drawPath(brush, path, brush.color(tint), 1);
  },
};

/** Paints layers from back to front, in CSS pixels. The same layers always give the same picture. */
export function paintScenery(
  context: CanvasRenderingContext2D,
  { width, height }: Size,
  layers: readonly Layer[],
  theme: Theme,
): void {
  const color = (tint: Tint): string => tintIn(tint, theme);
  const unit = Math.min(width, height);
  layers.forEach((layer, index) => {
    const brush = {
      context,
      width,
      height,
      unit,
      color,
      source: randomStream(layers.length, index),
    };
    context.save();
    context.lineCap = context.lineJoin = 'round';
    // TypeScript cannot tell that a layer's kind picks the painter for that kind.
    (PAINTERS[layer.kind] as Paint<Layer>)(brush, layer);
    context.restore();
  });
}

// Scenery as data, and a builder for each kind of layer. Places are shares of the screen, from its top
// left. Sizes are shares of its short side, so shapes keep their proportions on every screen.
import { CIRCLE, CLOUD } from './shapes';

export type Theme = 'dark' | 'light';

/** A CSS hex colour, which may have alpha, for each theme. */
export type Tint = readonly [dark: string, light: string];

export type Range = readonly [least: number, most: number];

export const ANYWHERE: Range = [0, 1];

interface Placed {
  x: number;
  y: number;
  size: number;
  tint: Tint;
}

interface Figure extends Placed {
  /** SVG path data within ±50 of the origin, which `size` spans. */
  path: string;
  /** It is stroked this wide, and not filled. */
  stroke?: number;
  angle?: number;
}

interface Disc extends Placed {
  /** Darkens it towards the lower right. */
  shade?: Tint;
  /** A planet's ring. */
  ring?: Tint;
  /** A thin bright edge: a sun must be dim enough to play over, and this is what makes it shine. */
  rim?: Tint;
}

export interface Scatter extends Pick<Figure, 'path' | 'stroke' | 'tint'> {
  count: number;
  size: Range;
  /** How far down the screen they lie. */
  band: Range;
  across?: Range;
  /** The most that each is turned, in radians. */
  tilt?: number;
}

export interface Ridge {
  shape: 'peaks' | 'hills' | 'waves' | 'towers' | 'spikes';
  y: number;
  height: number;
  /** The width of one rise. */
  step: number;
  tint: Tint;
  /** The colour that it fades to, away from its outline. */
  foot?: Tint;
  /** It fills from `y` to the top, and not to the bottom. */
  hangs?: boolean;
}

export type Layer =
  /** A gradient down the screen. With `followsLongSide`, it runs right to left on a wide one. */
  | { kind: 'sky'; tints: readonly Tint[]; followsLongSide?: boolean }
  | ({ kind: 'glow'; stretch: number } & Placed)
  | ({ kind: 'disc' } & Disc)
  | ({ kind: 'rays'; count: number } & Placed)
  | ({ kind: 'figure' } & Figure)
  | ({ kind: 'scatter' } & Scatter)
  | ({ kind: 'ridge' } & Ridge)
  | { kind: 'lines'; count: number; band: Range; ripple: number; width: number; tint: Tint }
  /** Square lines `step` apart or, below a `horizon`, a floor in perspective. */
  | { kind: 'grid'; step: number; horizon?: number; tint: Tint };

export function sky(...tints: Tint[]): Layer {
  return { kind: 'sky', tints };
}

export function glow(x: number, y: number, size: number, tint: Tint, stretch = 1): Layer {
  return { kind: 'glow', x, y, size, tint, stretch };
}

/** A sun, moon or planet. */
export function disc(x: number, y: number, size: number, tint: Tint, more?: Partial<Disc>): Layer {
  return { kind: 'disc', x, y, size, tint, ...more };
}

export function rays(x: number, y: number, size: number, count: number, tint: Tint): Layer {
  return { kind: 'rays', x, y, size, count, tint };
}

export function figure(
  path: string,
  x: number,
  y: number,
  size: number,
  tint: Tint,
  more?: Partial<Figure>,
): Layer {
  return { kind: 'figure', path, x, y, size, tint, ...more };
}

export function scatter(
  path: string,
  count: number,
  size: Range,
  band: Range,
  tint: Tint,
  more?: Partial<Scatter>,
): Layer {
  return { kind: 'scatter', path, count, size, band, tint, ...more };
}

export function dots(count: number, size: Range, band: Range, tint: Tint): Layer {
  return scatter(CIRCLE, count, size, band, tint);
}

export function clouds(count: number, size: Range, band: Range, tint: Tint): Layer {
  return scatter(CLOUD, count, size, band, tint);
}

/** Far smaller and fainter than a ball. By day they are not there. */
export function stars(count: number, downTo: number): Layer {
  return dots(count, [0.002, 0.006], [0, downTo], ['#fff8', '#fff0']);
}

/** A skyline. */
export function ridge(
  shape: Ridge['shape'],
  y: number,
  height: number,
  step: number,
  tint: Tint,
  more?: Partial<Ridge>,
): Layer {
  return { kind: 'ridge', shape, y, height, step, tint, ...more };
}

/** Level lines down a band, which rise and fall by `ripple`. */
export function lines(
  count: number,
  band: Range,
  ripple: number,
  width: number,
  tint: Tint,
): Layer {
  return { kind: 'lines', count, band, ripple, width, tint };
}

// Scenery as data. Places are shares of the screen, from its top left. Sizes are shares of its short
// side, so shapes keep their proportions on every screen.

export type Theme = 'dark' | 'light';

/** A CSS hex colour, which may have alpha, for each theme. */
export type Tint = readonly [dark: string, light: string];

/** The least and the most. */
export type Range = readonly [number, number];

interface Placed {
  x: number;
  y: number;
  size: number;
  tint: Tint;
}

interface Scattered {
  count: number;
  size: Range;
  /** How far down the screen they lie. By default, anywhere. */
  band?: Range;
  /** How far across. */
  across?: Range;
  tint: Tint;
}

/** SVG path data within ±50 of the origin, which `size` spans. It is filled, or stroked this wide. */
interface Drawn {
  path: string;
  stroke?: number;
}

export type Layer =
  /** A gradient down the whole screen, or across it for two ends that lie sideways. */
  | { kind: 'sky'; tints: readonly Tint[]; followsLongSide?: boolean }
  | ({ kind: 'glow'; stretch?: number } & Placed)
  /** A sun, moon or planet. `shade` darkens it towards the lower right. */
  | ({ kind: 'disc'; shade?: Tint; ring?: Tint } & Placed)
  | ({ kind: 'rays'; count: number } & Placed)
  | ({ kind: 'figure'; angle?: number } & Placed & Drawn)
  | ({ kind: 'dots' } & Scattered)
  | ({ kind: 'clouds' } & Scattered)
  /** `tilt` is the most that each is turned, in radians. */
  | ({ kind: 'scatter'; tilt?: number } & Scattered & Drawn)
  /** A silhouette from `y` to the bottom, or to the top if it hangs. `step` is the width of one rise. */
  | {
      kind: 'ridge';
      shape: 'peaks' | 'hills' | 'waves' | 'towers' | 'spikes';
      y: number;
      height: number;
      step: number;
      tint: Tint;
      /** The colour that it fades to, away from its outline. */
      foot?: Tint;
      hangs?: boolean;
    }
  /** Level lines down a band, rippling by `ripple`. */
  | { kind: 'lines'; count: number; band: Range; ripple: number; width: number; tint: Tint }
  /** Square lines `step` apart or, below a `horizon`, a floor in perspective. */
  | { kind: 'grid'; step: number; horizon?: number; tint: Tint };

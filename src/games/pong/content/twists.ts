import { idsOf } from '../../../engine/sim/list';

/** A change to the rules for a whole match, at both ends. */
export interface Twist {
  hasPickups: boolean;
  /** Each serve sends a ball to each end. */
  servesBothEnds: boolean;
  /** Multiplies each paddle's length. */
  paddleScale: number;
  /** Multiplies the ball's speed, up to its usual top speed. */
  speedScale: number;
  curvesEveryReturn: boolean;
  /** The share of the court, about the centre line, in which the ball is hidden. */
  fogShare: number;
  /** How many bricks stand across each goal. */
  bricks: number;
}

export const NO_TWIST: Twist = {
  hasPickups: false,
  servesBothEnds: false,
  paddleScale: 1,
  speedScale: 1,
  curvesEveryReturn: false,
  fogShare: 0,
  bricks: 0,
};

/** Words: `twist.<id>.name` and `.description`. */
export const TWISTS = {
  party: { ...NO_TWIST, hasPickups: true },
  twins: { ...NO_TWIST, servesBothEnds: true },
  narrow: { ...NO_TWIST, paddleScale: 0.65 },
  turbo: { ...NO_TWIST, speedScale: 1.3 },
  swerve: { ...NO_TWIST, curvesEveryReturn: true },
  fog: { ...NO_TWIST, fogShare: 0.36 },
  bricks: { ...NO_TWIST, bricks: 7 },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof TWISTS;
export const TWIST_IDS = idsOf(TWISTS);

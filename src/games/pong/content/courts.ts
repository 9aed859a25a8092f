// What stands on a court. Words: `court.<id>.name` and `.description`.
import { idsOf } from '../../../engine/sim/list';

/** A bar on the centre line that turns the ball back. Places are shares of the court's breadth. */
export interface Barrier {
  at: number;
  halfLength: number;
  /** How far it slides each way. */
  travel: number;
}

/** Every feature lies on the centre line or acts on both ends alike, so neither end is better. */
export interface Court {
  barriers: readonly Barrier[];
  bumpers: readonly number[];
  /** A ball that flies through one charges its hitter's smash. */
  rings: readonly number[];
  /** A ball that enters one leaves by the next. */
  portals: readonly number[];
  /** How far the strongest gust bends a ball in one crossing. */
  wind: number;
  /** How far a ball turns for each unit that it flies within the whirl, in radians. */
  whirl: number;
  /** The share of each move by which a paddle slides on afterwards. */
  slide: number;
  /** Multiplies a ball's speed at each wall. */
  wallSpeedScale: number;
}

const PLAIN: Court = {
  barriers: [],
  bumpers: [],
  rings: [],
  portals: [],
  wind: 0,
  whirl: 0,
  slide: 0,
  wallSpeedScale: 1,
};

export const COURTS = {
  plain: PLAIN,
  rings: { ...PLAIN, rings: [0.24, 0.76] },
  ramparts: {
    ...PLAIN,
    barriers: [
      { at: 0.06, halfLength: 24, travel: 0 },
      { at: 0.94, halfLength: 24, travel: 0 },
    ],
  },
  ice: { ...PLAIN, slide: 0.35 },
  bumpers: { ...PLAIN, bumpers: [0.19, 0.81] },
  whirl: { ...PLAIN, whirl: 0.002 },
  wind: { ...PLAIN, wind: 75 },
  gate: { ...PLAIN, barriers: [{ at: 0.5, halfLength: 32, travel: 0.38 }] },
  portals: { ...PLAIN, portals: [0.2, 0.8] },
  rails: { ...PLAIN, wallSpeedScale: 1.14 },
} satisfies Record<string, Court>;

export type CourtId = keyof typeof COURTS;
export const COURT_IDS = idsOf(COURTS);

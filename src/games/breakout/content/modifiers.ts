import { secondsToTicks } from '../../../engine/sim/time';

/** The values that perks and pickups can change, as they stand with none. */
export const BASE_VALUES = {
  paddleWidthScale: 1,
  ballSpeedScale: 1,
  pointsScale: 1,
  /** Applies to good pickups only. */
  pickupDurationScale: 1,
  extraServeBalls: 0,
  /** The bricks that a ball goes through after each return. */
  piercesPerReturn: 0,
  boltsPerReturn: 0,
  /** A return from this share of the paddle, about its centre, splits the ball. */
  splitZoneShare: 0,
  /** How long the paddle holds a returned ball. */
  stickyTicks: 0,
  /** These three are rolled for each brick that breaks. */
  pickupChance: 0.07,
  blastChance: 0,
  missileChance: 0,
  /** How fast good pickups drift towards the paddle, in units a second. */
  magnetSpeed: 0,
  savesPerLevel: 0,
  /** A combo ends after this long with no hit. */
  comboTicks: secondsToTicks(1.6),
  /** These two are switches: on when above 0. */
  fireball: 0,
  safetyFloor: 0,
};

export type Modifier = keyof typeof BASE_VALUES;

/** What one rank of a perk, or a running pickup, does. Every `adds` applies before any `multiplies`. */
export interface Modifiers {
  adds?: Partial<Record<Modifier, number>>;
  multiplies?: Partial<Record<Modifier, number>>;
}

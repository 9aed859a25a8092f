import { secondsToTicks } from '../../../engine/sim/time';

/** The values that difficulty, twists, perks and pickups can change, as they stand with none. */
export const BASE_VALUES = {
  paddleWidthScale: 1,
  ballSpeedScale: 1,
  /** Scales how fast a wall descends, and how often a boss attacks. */
  threatScale: 1,
  savesPerLevel: 0,
  livesPerBoss: 1,
  coreDamage: 1,

  /** Applies to good pickups only. */
  pickupDurationScale: 1,
  /** How fast good pickups drift towards the paddle, in units a second. */
  magnetSpeed: 0,
  /** These are rolled for each brick that breaks. */
  pickupChance: 0.07,
  coinChance: 0,
  blastChance: 0,
  missileChance: 0,
  sparkChance: 0,

  extraServeBalls: 0,
  /** Multiplies the angle of a return. Below 0, the paddle's left end sends the ball right. */
  returnAngleScale: 1,
  /** The bricks that a ball goes through after a return: any, from an end, or with a moving paddle. */
  piercesPerReturn: 0,
  piercesPerEndReturn: 0,
  piercesPerMovingReturn: 0,
  /** The bricks that explode after a return with a still paddle. */
  blastsPerStillReturn: 0,
  boltsPerReturn: 0,
  /** A return from this share of the paddle, about its centre, splits the ball. */
  splitZoneShare: 0,
  /** How long the paddle holds a returned ball. */
  stickyTicks: 0,
  /** How fast a rising ball bends towards a brick, or the way that the paddle moves, in degrees a second. */
  homingDegrees: 0,
  steeringDegrees: 0,

  pointsScale: 1,
  /** Each is added to `pointsScale` for some bricks: after a side wall, hit from above, and so on. */
  bankBonus: 0,
  aboveBonus: 0,
  sameTintBonus: 0,
  /** For a brick that no ball touched: one that was shot or blown up. */
  indirectBonus: 0,
  bonusPerExtraBall: 0,

  /** A combo ends after this long with no hit. */
  comboTicks: secondsToTicks(2.6),
  /** The share of a combo that outlives its end. */
  comboKeptShare: 0,
  /** The combo that a level starts with. */
  startingCombo: 0,
  /** What each of these adds to the combo. Some perks make one negative. */
  comboPerBrick: 1,
  comboPerSameTint: 0,
  comboPerNewTint: 0,
  comboPerReturn: 0,
  comboPerCentreReturn: 0,
  comboPerEndReturn: 0,
  comboPerStillReturn: 0,
  comboPerMovingReturn: 0,
  comboPerMissedCoin: 0,
  /** The time on fire that each `COMBO.feverStep` of a combo earns. */
  feverTicks: 0,

  /** The rest are switches: on when above 0. */
  fireball: 0,
  safetyFloor: 0,
  sideEndsCombo: 0,
  ceilingEndsCombo: 0,
  pickupEndsCombo: 0,
  lostBallEndsCombo: 0,
};

export type Modifier = keyof typeof BASE_VALUES;

/** What one tier of a perk, or a running pickup, does. Every `adds` applies before any `multiplies`. */
export interface Modifiers {
  adds?: Partial<Record<Modifier, number>>;
  multiplies?: Partial<Record<Modifier, number>>;
}

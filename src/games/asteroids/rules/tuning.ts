// Lengths are in world units and speeds in units a second.
import type { MissileTuning } from '../../../engine/sim/homing';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Gun } from '../content/pickups';

export const FIELD = {
  /** Every shape of screen gets the same area, so rocks are equally dense on all. */
  area: 800 * 600,
};

export const LIVES = {
  pointsForExtra: 10_000,
  /** Points grow with the square of the round: with no limit, late rounds could not be lost. */
  mostExtraInRound: 2,
};

export const SHIP = {
  keyTurnRate: 4,
  /** A stick gives the heading itself and cannot overshoot, so it turns faster than a key. */
  stickTurnRate: 13,
  acceleration: 300,
  topSpeed: 250,
  /** The share of its speed that it loses a second. */
  drag: 0.9,
  /** Drag alone would never quite stop it. */
  braking: 24,
  nose: 22.5,
  rammingDamage: 3,
  /** Half the gap between two ships at the start. */
  spawnOffset: 45,
  safeTicks: secondsToTicks(1.5),
};

export const RESPAWN = {
  delayTicks: secondsToTicks(1.4),
  clearance: 75,
  /** After this long, whatever is in the way is pushed aside. */
  pushAfterTicks: secondsToTicks(2.6),
  pushSpeed: 260,
};

export const JUMP = {
  cooldownTicks: secondsToTicks(6),
  safeTicks: secondsToTicks(1),
  placesTried: 16,
  /** The place that it leaves counts as a rock of this radius, so that it lands elsewhere. */
  departureRadius: 80,
};

export const GUN = {
  speed: 400,
  lifeTicks: secondsToTicks(1),
  /** What it is without powers. */
  plain: { cooldownTicks: secondsToTicks(0.22), sideShots: 0, isPiercing: false } satisfies Gun,
  spreadAngle: 0.2,
  piercingHits: 3,
  piercingDamage: 2,
};

/** A rock's radius walks at random from corner to corner. These are shares of its scale. */
export const ROCK_SHAPE = { leastRadius: 0.42, mostRadius: 0.8, stride: 0.2, leastArea: 0.95 };

export const ROUND = {
  /** No rock's centre starts nearer to the field's. */
  clearance: 215,
  /** Rocks' speeds are multiplied by a pace that grows with each round. */
  firstPace: 0.7,
  paceGain: 0.24,
  fastestPace: 3.5,
  restTicks: secondsToTicks(2.6),
  bossEvery: 5,
  mostArrivals: 8,
  /** The wait for the first enemy of the first round, and for a boss. */
  longWaitTicks: secondsToTicks(15),
  arrivalGapTicks: secondsToTicks(6),
};

export const ENEMY = {
  warningTicks: secondsToTicks(1.8),
  /** An enemy neither arrives nor fires while a ship is this near to its hull. */
  clearance: 55,
  /** How fast the warning mark of a coming enemy slides away from a ship. */
  markSpeed: 110,
  firstShotTicks: secondsToTicks(0.8),
  shotSpeed: 190,
  shotLifeTicks: secondsToTicks(2.2),
};

export const PLAYER_MISSILE: MissileTuning = {
  speed: 300,
  lockedSpeed: 600,
  lockRadius: 110,
  hitRadius: 20,
  turnShare: 0.08,
  wraps: true,
};

/** Slower than a ship even when locked on, so that it can be outflown. */
export const ENEMY_MISSILE: MissileTuning = {
  speed: 135,
  lockedSpeed: 205,
  lockRadius: 100,
  hitRadius: 14,
  turnShare: 0.035,
  wraps: true,
};

export const MISSILE = {
  cooldownTicks: secondsToTicks(0.75),
  fuelTicks: secondsToTicks(3),
  damage: 3,
  /** In choosing a target, an enemy counts as this much nearer and a claimed one as farther. */
  enemyPreference: 400,
  claimedPenalty: 250,
  enemyFuelTicks: secondsToTicks(5),
  /** An enemy's missile passes through rocks until it has flown this long. */
  armingTicks: secondsToTicks(0.7),
  shotPoints: 100,
  luredPoints: 300,
};

export const PICKUP = {
  /** For each large or medium rock. */
  dropChance: 0.07,
  lifeShare: 0.04,
  lifeTicks: secondsToTicks(11),
  powerTicks: secondsToTicks(12),
  speed: 22,
  reach: 30,
  pullRadius: 105,
  pullSpeed: 300,
};

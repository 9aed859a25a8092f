// Lengths are in world units. Speeds are for an upright phone: a court's `speedScale` adapts them.
// What perks and pickups can change is in `content/modifiers.ts`.
import type { MissileTuning } from '../../../engine/sim/homing';
import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';

export const LIVES = { start: 3, max: 5 };

/** A ball's angle is measured from the vertical, positive to the right. */
export const BALL = {
  radius: 7,
  maxCount: 12,
  /** The speed of a serve, at difficulty 0 and 1. */
  easySpeed: 470,
  hardSpeed: 640,
  maxSpeed: 880,
  /** A rally adds this share to the speed, over this time. */
  rallyGain: 0.3,
  rallyTicks: secondsToTicks(45),
  /** The share of the way to a new speed that a tick goes, so that the speed never jumps. */
  speedEasing: 0.02,
  minAngle: 2 * DEGREE,
  maxAngle: 70 * DEGREE,
  splitAngle: 24 * DEGREE,
  contactsPerTick: 8,
  /** After this many bounces off walls and steel alone, each one turns it a little, to end loops. */
  idleBounces: 5,
  idleNudge: 12 * DEGREE,
  /** It is lost this far under the floor. */
  lostDepth: 24,
};

export const SERVE = {
  holdTicks: secondsToTicks(3),
  swayAngle: 26 * DEGREE,
  swayRadiansPerTick: 0.022,
};

export const PADDLE = {
  halfHeight: 7,
  /** The angle at which a ball leaves its very end. */
  edgeAngle: 60 * DEGREE,
  /** At difficulty 1 it is this much narrower, and it goes on shrinking beyond. */
  shrink: 0.27,
  widthEasing: 0.1,
  maxCourtShare: 0.6,
  /** Keys and sticks: court widths a second, and the share of that gained each tick. */
  steerSpeed: 1.7,
  steerEasing: 0.09,
};

export const PICKUP = { fallSpeed: 210, radius: 14 };

export const LASER = { speed: 900, bolts: 2 };

export const MISSILE: MissileTuning & { fuelTicks: number } = {
  speed: 420,
  lockedSpeed: 720,
  lockRadius: 110,
  hitRadius: 14,
  turnShare: 0.08,
  wraps: false,
  fuelTicks: secondsToTicks(4),
};

export const BRICK = {
  armourHits: 2,
  /** Past difficulty 1, armour gains this many hits for each 1 more, to keep up with the perks. */
  armourGain: 3,
  /** Fire, a drill, a blast or a missile counts as this many hits. */
  heavyHits: 2,
  blastDelayTicks: 11,
  unlockGapTicks: 5,
  /** How long the sun's bricks are solid, and then the moon's. */
  dayTicks: secondsToTicks(3),
};

/** So that a level never drags, the last bricks attract rising balls, and a long wait earns a missile. */
export const ASSIST = {
  lastBricks: 5,
  bendPerTick: 0.4 * DEGREE,
  lastBricksWaitTicks: secondsToTicks(2.5),
  waitTicks: secondsToTicks(6),
};

export const SCORE = { brick: 10, pickup: 50, star: 500, maxMultiplier: 20 };

export const LEVEL = {
  clearedTicks: secondsToTicks(2.2),
  choosingTicks: secondsToTicks(5.5),
  parTicks: secondsToTicks(25),
  parTicksPerHit: secondsToTicks(0.5),
  maxStars: 3,
  /** How much harder each level of a set is than the one before. */
  difficultyPerLevel: 0.01,
  dailyCount: 5,
  /** Endless reaches difficulty 1 after this many levels. */
  endlessRamp: 10,
  customDifficulty: 0.25,
};

export const PERK = { offerCount: 3, maxRank: 3 };

// Lengths are in world units. Speeds are for an upright phone: a court's `speedScale` adapts them.
// What perks and pickups can change is in `content/modifiers.ts`.
import type { MissileTuning } from '../../../engine/sim/homing';
import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';

export const LIVES = { max: 5 };

/** A ball's angle is measured from the vertical, positive to the right. */
export const BALL = {
  radius: 7,
  maxCount: 12,
  /** The speed of a serve, where `levelDifficulty` is 0 and 1. */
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
  /** Each serve draws how far it sways, and to which side, so that a level never opens one way. */
  minAngle: 22 * DEGREE,
  maxAngle: 30 * DEGREE,
  swayRadiansPerTick: 0.022,
};

export const PADDLE = {
  halfHeight: 7,
  /** The angle at which a ball leaves its very end. */
  edgeAngle: 60 * DEGREE,
  /** Its width is divided by `1 + shrink * levelDifficulty`. */
  shrink: 0.37,
  /** A return within the first share of its half width is from the centre; beyond the second, from an end. */
  centreShare: 0.3,
  endShare: 0.55,
  /** Slower than this, in court widths a second, it counts as still. */
  stillSpeed: 0.2,
  /** At this speed or more, it steers a rising ball as hard as it can. */
  fullSteeringSpeed: 0.5,
  velocityEasing: 0.12,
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
  /** In Endless, armour gains a hit after this many levels, to keep up with the perks. */
  endlessLevelsPerArmour: 4,
  regrowTicks: secondsToTicks(7),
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

export const WALL = {
  /** It moves no closer to a ball than this, so that a ball in a narrowing gap always gets out. */
  clearance: 2,
  /** A sliding row's top speed, and its quickest sway. */
  slideCellsPerSecond: 1.8,
  maxSlideRadiansPerTick: 0.012,
  /** A wall of this many rows reaches the danger line in this time. */
  usualRows: 9,
  descentTicks: secondsToTicks(50),
};

export const BUMPER = {
  /** The angle at which its very end kicks, and how far that overrides the ball's own bounce. */
  edgeAngle: 60 * DEGREE,
  kickShare: 0.75,
  boostScale: 1.35,
  boostTicks: secondsToTicks(0.3),
};

/** At its centre it bends a ball by this much, and less further out. */
export const WELL = { rangeCells: 3, bendPerTick: 2.4 * DEGREE };

export const BOSS = {
  firstRestTicks: secondsToTicks(3),
  shutTicks: secondsToTicks(0.9),
  /** At this share of its health or less, it attacks this much more often. */
  rageHealthShare: 0.5,
  rageScale: 1.3,
  /** The share of the paddle that can be hurt: a graze is forgiven. */
  hurtShare: 0.8,
  /** The ball is slower in a fight, since there are attacks to watch too. */
  ballSpeedScale: 0.86,
  crumbleGapTicks: 2,
  healthPerEndlessLevel: 0.06,
  /** In Endless, the first act's boss rests this much longer, since the player has few perks yet. */
  firstActRestScale: 1.7,
};

export const COMBO = {
  /** With Fever, each multiple of this sets the ball on fire. */
  feverStep: 25,
  /** Perks keep no more than this of a combo that ends, so that an end always costs something. */
  maxKeptShare: 0.75,
};

export const SCORE = {
  brick: 10,
  pickup: 50,
  star: 500,
  /** After this long, a daily pays nothing until the paddle has gone both ways. */
  unattendedTicks: secondsToTicks(6),
};

/** Each mode's difficulty, by level, as the points of a line. */
export const RAMPS = {
  campaign: [
    { level: 1, difficulty: 0.25 },
    { level: 5, difficulty: 0.7 },
    { level: 10, difficulty: 0.72 },
    { level: 60, difficulty: 0.9 },
    { level: 120, difficulty: 1.15 },
    { level: 130, difficulty: 1.8 },
  ],
  endless: [
    { level: 1, difficulty: 0.1 },
    { level: 4, difficulty: 0.42 },
    { level: 8, difficulty: 0.8 },
    { level: 12, difficulty: 1.4 },
    { level: 22, difficulty: 2.4 },
  ],
  daily: [
    { level: 1, difficulty: -0.4 },
    { level: 5, difficulty: 0.9 },
  ],
  custom: [
    { level: 1, difficulty: 0.25 },
    { level: 2, difficulty: 0.25 },
  ],
} as const;

export const LEVEL = {
  clearedTicks: secondsToTicks(2.2),
  bossClearedTicks: secondsToTicks(4),
  parTicks: secondsToTicks(25),
  parTicksPerHit: secondsToTicks(0.5),
  maxStars: 3,
  dailyCount: 5,
  endlessCount: 12,
  /** Endless changes its world after this many levels, the last of them a boss. */
  actLength: 4,
};

/** A daily's walls are small and all of about one size, so that one day's targets suit the next. */
export const DAILY_WALL = { minRows: 4, maxRows: 9, minBricks: 30, maxBricks: 38 };

export const PERK = {
  offerCount: 3,
  maxTier: 3,
  slots: 5,
  /** No token can be caught for this long after an offer opens. */
  graceTicks: secondsToTicks(1),
  /** The paddle is under a token within this share of the court's width, and must stay this long. */
  catchShare: 0.09,
  catchTicks: secondsToTicks(0.6),
};

// Lengths are in world units. Speeds are for an upright phone: a court's `pace` scales them.
import type { MissileTuning } from '../../../engine/sim/homing';
import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';

export const LIVES = { start: 3, most: 5 };

export const BALL = {
  radius: 7,
  most: 12,
  /** The speed of a serve, at difficulty 0 and 1. */
  easySpeed: 470,
  hardSpeed: 640,
  topSpeed: 880,
  /** A rally adds this share to the speed, over this time. */
  rallyGain: 0.3,
  rallyTicks: secondsToTicks(45),
  /** The share of the way to a new speed that a tick goes, so that no change is a surprise. */
  speedEasing: 0.02,
  /** Leans are angles from the vertical. */
  leastLean: 2 * DEGREE,
  mostLean: 70 * DEGREE,
  splitLean: 24 * DEGREE,
  contactsPerTick: 8,
  /** After this many bounces off walls and steel alone, each one knocks it a little off line. */
  idleBounces: 5,
  idleNudge: 12 * DEGREE,
};

export const SERVE = {
  holdTicks: secondsToTicks(3),
  stickyTicks: secondsToTicks(1.5),
  swayLean: 26 * DEGREE,
  swayRadiansPerTick: 0.022,
};

export const PADDLE = {
  halfHeight: 7,
  edgeLean: 60 * DEGREE,
  /** At difficulty 1 it is this much narrower, and it goes on shrinking beyond. */
  shrink: 0.27,
  widthEasing: 0.1,
  widestShare: 0.6,
  /** Keys and sticks: court widths a second, and the share of that gained each tick. */
  steerSpeed: 1.7,
  steerEasing: 0.09,
};

export const PICKUP = {
  chance: 0.07,
  fallSpeed: 210,
  radius: 14,
  wideScale: 1.5,
  narrowScale: 0.68,
  slowScale: 0.68,
  /** How often each falls, against the others. */
  weights: {
    wide: 5,
    multiball: 6,
    laser: 4,
    sticky: 3,
    fireball: 3,
    slow: 3,
    floor: 3,
    missiles: 4,
    narrow: 4,
    life: 1,
  },
  ticks: {
    wide: secondsToTicks(15),
    laser: secondsToTicks(6),
    sticky: secondsToTicks(12),
    fireball: secondsToTicks(6),
    slow: secondsToTicks(10),
    floor: secondsToTicks(12),
    missiles: secondsToTicks(5),
    narrow: secondsToTicks(8),
  },
};

export const LASER = { speed: 900, cooldownTicks: secondsToTicks(0.6) };

export const MISSILE: MissileTuning = {
  speed: 420,
  lockedSpeed: 720,
  lockRadius: 110,
  hitRadius: 14,
  turnShare: 0.08,
  wraps: false,
};
export const SALVO = { fuelTicks: secondsToTicks(4), cooldownTicks: secondsToTicks(0.7) };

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

/** The last bricks bend rising balls towards them, and a long wait earns a missile. */
export const HELP = {
  lastBricks: 5,
  bendPerTick: 0.4 * DEGREE,
  lastWaitTicks: secondsToTicks(2.5),
  waitTicks: secondsToTicks(6),
};

export const SCORE = {
  brick: 10,
  pickup: 50,
  star: 500,
  topMultiplier: 20,
  comboTicks: secondsToTicks(1.6),
};

export const LEVEL = {
  clearedTicks: secondsToTicks(2.2),
  choosingTicks: secondsToTicks(5.5),
  parTicks: secondsToTicks(25),
  parTicksPerHit: secondsToTicks(0.5),
  perSet: 10,
  /** Where each set's difficulty starts. Explosives make the third's levels short, so it leaps. */
  setDifficulties: [0, 0.12, 0.5, 0.59, 0.7, 1],
  difficultyPerLevel: 0.01,
  dailyCount: 5,
  /** Endless reaches difficulty 1 after this many levels. */
  endlessRamp: 10,
  customDifficulty: 0.25,
};

/** What each rank of a perk adds. */
export const PERK = {
  offers: 3,
  topRank: 3,
  broadWidth: 0.15,
  volatileChance: 0.07,
  luckyChance: 0.04,
  lastingTime: 0.4,
  magnetSpeed: 90,
  hunterChance: 0.08,
  calmSpeed: 0.07,
  greedPoints: 0.5,
  greedWidth: 0.1,
  bullseyeShare: 0.12,
  momentumTicks: secondsToTicks(0.6),
};

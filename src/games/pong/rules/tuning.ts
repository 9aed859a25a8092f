import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Power } from './state';

export const COURT = {
  /** From wall to wall. The length follows the screen. */
  breadth: 400,
  /** The share of the field's length behind each goal line. `style.css` paints the same. */
  thumbShare: 0.11,
  paddleToGoal: 22,
  /** The share of the court about the centre line that the fog twist hides. */
  fogShare: 0.36,
};

export const PADDLE = {
  halfLength: 38,
  halfThickness: 6,
  /** For keys, sticks and the computer, in units a second. */
  topSpeed: 760,
  resizeSpeed: 90,
  grownScale: 1.5,
  shrunkScale: 0.65,
  /** Between these rally lengths the paddles wear away to nothing, so every rally ends. */
  wearFromReturns: 24,
  wornAtReturns: 60,
};

export const BALL = {
  radius: 7,
  /** Paddle to paddle, flat, at a serve's speed. Speeds follow from it on any court. */
  crossingSeconds: 1.3,
  gainPerReturn: 1.05,
  /** Times the serve's speed. */
  topPace: 3.6,
  turboPace: 1.3,
  smashPace: 1.3,
  steepestAngle: 60 * DEGREE,
  /** A hit this far from the paddle's centre, or further, is off its edge. */
  edgeOffset: 0.85,
};

/** Spins are in units of bend over one crossing; swings are paddle speeds. */
export const SPIN = {
  leastSwing: 120,
  fullSwing: 640,
  full: 110,
  /** Enough to see, and to count as a spin shot. */
  strong: 55,
  curveball: 210,
  keptAtWall: 0.6,
};

export const SERVE = {
  waitTicks: secondsToTicks(1.1),
  /** Time to read a banner first. */
  longWaitTicks: secondsToTicks(2.3),
  warningTicks: secondsToTicks(0.5),
  leastAngle: 6 * DEGREE,
  mostAngle: 24 * DEGREE,
};

export const MATCH = {
  pointsToWin: 5,
  ladderPointsToWin: 3,
  breakTicks: secondsToTicks(2),
  comebackDeficit: 2,
};

export const PICKUP = {
  /** From a ball's centre. More than the two radii, so that a graze counts. */
  reach: 27,
  most: 3,
  gapTicks: secondsToTicks(2.5),
  lifeTicks: secondsToTicks(14),
  /** The share of the court's length, about the centre line, in which they appear. */
  spreadShare: 0.5,
  wallMargin: 56,
  leastApart: 60,
  mostBalls: 3,
  splitAngle: 32 * DEGREE,
};

export const POWER_TICKS: Record<Power, number> = {
  grow: secondsToTicks(12),
  shrink: secondsToTicks(9),
  curve: secondsToTicks(10),
  smash: secondsToTicks(9),
  shield: secondsToTicks(15),
};

/** All but `perReturn` are multiplied by the opponent's rank. */
export const REWARD = {
  perReturn: 10,
  perPoint: 50,
  perRallyReturn: 5,
  perWin: 300,
  perMarginPoint: 100,
};

/** A computer player's limits at ratings 0 and 1. A rating between them, or beyond, is in ratio. */
export const LIMITS = {
  reactionSeconds: [0.35, 0.06],
  speed: [230, 620],
  error: [18, 6],
} as const;

export const MIND = {
  /** Rating gained for each point by which the person leads. */
  ratingPerPointBehind: 0.015,
  /** Rating gained each time the top of the ladder is beaten. */
  ratingPerTitle: 0.1,
  /** The share of its error that is left when the ball arrives. */
  closeErrorShare: 0.5,
  /** How much more it misreads the steepest shot than a flat one. */
  steepError: 0.8,
  /** Its error grows as this power of the ball's pace. */
  paceError: 1.7,
  deadZone: 2,
  /** It slows as it arrives: its speed is this many times the distance left. */
  approachRate: 12,
  /** The share of a change of speed that it makes in a tick. */
  agility: 0.35,
  strollShare: 0.45,
  swingSeconds: 0.11,
  /** It waits this much of its travel away from the ball: less than a swing, which starts slowly. */
  windUpSeconds: 0.093,
  cornerMargin: 30,
  /** The furthest from the paddle's centre that it dares to hit, off a wall and for a corner. */
  bankOffset: 0.6,
  cornerOffset: 0.42,
};

// Lengths are in world units, and speeds in units a second.
import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';

export const COURT = {
  /** From wall to wall. The length follows the screen. */
  breadth: 400,
  /** The share of the field's length behind each goal line. */
  thumbZoneShare: 0.11,
  paddleToGoal: 22,
} as const;

export const PADDLE = {
  halfLength: 38,
  /** However many things lengthen it, it leaves half of the goal open. */
  mostHalfLength: 100,
  halfThickness: 6,
  /** For keys, sticks and the computer. A drag has no limit. */
  topSpeed: 760,
  resizeSpeed: 90,
  /** A hit this share of the way from the centre to the end, or further, is an edge hit. */
  edgeOffset: 0.85,
  /** Between these rally lengths the paddles wear away to nothing, so every rally ends. */
  wearFromReturns: 24,
  wornAtReturns: 60,
} as const;

/** A pace is a multiple of a serve's speed. */
export const BALL = {
  radius: 7,
  /** Paddle to paddle, flat, at a serve's speed. Speeds follow from it on any court. */
  crossingSeconds: 1.3,
  gainPerReturn: 1.05,
  topPace: 3.6,
  /** No smash, power or wall takes it beyond this. */
  topBoostedPace: 4.8,
  steepestAngle: 60 * DEGREE,
} as const;

export const SMASH = {
  fullCharge: 3,
  /** A return is well placed if it is headed this far from where the other paddle stands. */
  placedDistance: 120,
  /** A flick makes a smash of a return within this time. */
  windowTicks: secondsToTicks(0.4),
  /** After a flick that met no ball, so that flicking all the time is no way to time it. */
  recoveryTicks: secondsToTicks(0.3),
  speedScale: 1.5,
  /** A smash that is met within this share of the paddle, from its centre, goes back faster. */
  counterOffset: 0.2,
  counterScale: 1.1,
} as const;

export const FEATURE = {
  bumperRadius: 17,
  /** A hoop is a ring or a portal. */
  hoopRadius: 28,
  whirlRadius: 92,
  barrierPeriodTicks: secondsToTicks(7),
  windPeriodTicks: secondsToTicks(11),
  /** The share of what is left of a slide that a paddle makes in a tick. */
  slideRate: 0.04,
} as const;

/** By level, from none: a longer paddle, and a slower ball on its way to that paddle. */
export const HANDICAPS = [
  { length: 1, speed: 1 },
  { length: 1.25, speed: 0.91 },
  { length: 1.5, speed: 0.82 },
  { length: 1.7, speed: 0.73 },
] as const;

/** With catch-up, a paddle grows by this share for each point that it is behind. */
export const CATCH_UP = { lengthPerPoint: 0.15, mostPoints: 3 } as const;

/** What the ladder's difficulty adds to each rival's rating, and how it scales the ball's speed. */
export const DIFFICULTY = {
  relaxed: { rating: -0.4, speed: 0.8 },
  normal: { rating: 0, speed: 1 },
  fierce: { rating: 0.15, speed: 1.12 },
} as const;

/** A swing is a paddle's speed along its lane as it hits. */
export const SWING = {
  /**
   * The speed is measured over this many ticks. A drag arrives once a frame, and a tenth of a
   * second holds a whole number of frames at 30, 60, 90 and 120 Hz.
   */
  windowTicks: 12,
  /** Spin rises from none to full between these speeds. */
  leastSpeed: 120,
  fullSpeed: 640,
} as const;

/** Spin is how far a ball bends from a straight line in one crossing. */
export const SPIN = {
  full: 110,
  /** Enough to see, and to count as a spin shot. */
  strong: 55,
  curveball: 210,
  shareKeptAtWall: 0.6,
} as const;

export const SERVE = {
  waitTicks: secondsToTicks(1.1),
  /** Leaves time to read a banner first. */
  longWaitTicks: secondsToTicks(2.7),
  warningTicks: secondsToTicks(0.5),
  leastAngle: 6 * DEGREE,
  mostAngle: 24 * DEGREE,
} as const;

export const MATCH = {
  pointsToWin: 5,
  ladderPointsToWin: 3,
  breakTicks: secondsToTicks(2),
  /** The celebration after the last rival. */
  victoryTicks: secondsToTicks(4),
  comebackDeficit: 2,
  mostPerks: 2,
} as const;

export const DAILY = {
  partCount: 5,
  /** In place of the rival's own, as every day's rival is about as strong. */
  scoreScale: 5,
  /** The person scores only within this time of moving the paddle. */
  activeTicks: secondsToTicks(10),
} as const;

export const PICKUP = {
  /** From a ball's centre. More than the two radii, so that a graze counts. */
  reach: 27,
  mostOnCourt: 3,
  gapTicks: secondsToTicks(2.5),
  lifeTicks: secondsToTicks(14),
  /** The share of the court's length, about the centre line, in which they appear. */
  spreadShare: 0.5,
  wallMargin: 56,
  leastApart: 60,
} as const;

export const SPLIT = { mostBalls: 3, angle: 32 * DEGREE } as const;

/** The score. All but the first are multiplied by the opponent's `scoreScale`. */
export const REWARD = {
  perReturn: 10,
  perPoint: 50,
  perSmashPoint: 50,
  perRallyReturn: 5,
  perWin: 300,
  perMarginPoint: 100,
} as const;

export const RATING = {
  /** An opponent's limits at ratings 0 and 1. Other ratings are interpolated geometrically. */
  reactionSeconds: [0.35, 0.06],
  speed: [230, 620],
  error: [18, 6],
  /** Gained for each point by which the person leads. */
  perPointBehind: 0.015,
  /** Gained as overtime begins, and with each match of it. */
  inOvertime: 0.6,
  perOvertimeMatch: 0.04,
} as const;

export const AI = {
  /** The share of its error that is left when the ball arrives. */
  closeErrorShare: 0.5,
  /** How much larger its error is for the steepest shot than for a flat one. */
  steepError: 0.8,
  /** Its error grows as this power of the ball's pace. */
  paceErrorExponent: 1.7,
  /** The computer is sure of a ball that comes to it, and unsure of one that it must run for. */
  strain: 0.95,
  /** The run at which strain leaves its error unchanged. */
  usualRun: 130,
  smashPressure: 2.5,
  /** It means to flick this long before the ball arrives... */
  flickLeadSeconds: 0.2,
  /** ...and is out by up to this share of its reaction time. */
  flickErrorShare: 0.6,
  deadZone: 2,
  /** It slows as it arrives: its speed is this many times the distance left. */
  approachRate: 12,
  /** The share of a change of speed that it makes in a tick. */
  agility: 0.35,
  /** The computer is slow to go back to the middle, so the far side is open. */
  idleSpeedShare: 0.15,
  swingSeconds: 0.11,
  /** Before a swing it waits this much travel from the ball. Less than the swing, which starts slowly. */
  windUpSeconds: 0.093,
  cornerMargin: 30,
  /** The furthest from the paddle's centre that it hits: for a bank shot, and for a corner. */
  bankOffset: 0.6,
  cornerOffset: 0.42,
} as const;

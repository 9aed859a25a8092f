// Lengths are in world units, and speeds in units a second.
import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';

export const COURT = {
  /** From wall to wall. The length follows the screen. */
  breadth: 400,
  /** The share of the field's length behind each goal line. `style.css` paints the same. */
  thumbZoneShare: 0.11,
  paddleToGoal: 22,
} as const;

export const PADDLE = {
  halfLength: 38,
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
  /** Multiplies the speed of a return made with the smash power. */
  smashScale: 1.3,
  steepestAngle: 60 * DEGREE,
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
  longWaitTicks: secondsToTicks(2.3),
  warningTicks: secondsToTicks(0.5),
  leastAngle: 6 * DEGREE,
  mostAngle: 24 * DEGREE,
} as const;

export const MATCH = {
  pointsToWin: 5,
  ladderPointsToWin: 3,
  breakTicks: secondsToTicks(2),
  comebackDeficit: 2,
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

/** The score. All but the first are multiplied by the opponent's rank. */
export const REWARD = {
  perReturn: 10,
  perPoint: 50,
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
  /** Gained each time the top of the ladder is beaten. */
  perTitle: 0.1,
} as const;

export const AI = {
  /** The share of its error that is left when the ball arrives. */
  closeErrorShare: 0.5,
  /** How much larger its error is for the steepest shot than for a flat one. */
  steepError: 0.8,
  /** Its error grows as this power of the ball's pace. */
  paceErrorExponent: 1.7,
  deadZone: 2,
  /** It slows as it arrives: its speed is this many times the distance left. */
  approachRate: 12,
  /** The share of a change of speed that it makes in a tick. */
  agility: 0.35,
  /** The share of its top speed at which it goes back to the middle. */
  idleSpeedShare: 0.45,
  swingSeconds: 0.11,
  /** Before a swing it waits this much travel from the ball. Less than the swing, which starts slowly. */
  windUpSeconds: 0.093,
  cornerMargin: 30,
  /** The furthest from the paddle's centre that it hits: for a bank shot, and for a corner. */
  bankOffset: 0.6,
  cornerOffset: 0.42,
} as const;

import { DEGREE } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Power } from './state';

// The court.

/** From wall to wall. The length follows the screen. */
export const COURT_BREADTH = 400;
/** The share of the field's length behind each goal line. `style.css` paints the same. */
export const THUMB_ZONE_SHARE = 0.11;
export const PADDLE_TO_GOAL = 22;
/** The share of the court about the centre line that the fog twist hides. */
export const FOG_SHARE = 0.36;

// Paddles.

export const PADDLE_HALF_LENGTH = 38;
export const PADDLE_HALF_THICKNESS = 6;
/** For keys, sticks and the computer, in units a second. */
export const PADDLE_TOP_SPEED = 760;
export const PADDLE_RESIZE_SPEED = 90;
export const GROWN_SCALE = 1.5;
export const SHRUNK_SCALE = 0.65;
/** Between these rally lengths the paddles wear away to nothing, so every rally ends. */
export const WEAR_FROM_RETURNS = 24;
export const WORN_AT_RETURNS = 60;

// The ball. A pace is a multiple of a serve's speed.

export const BALL_RADIUS = 7;
/** Paddle to paddle, flat, at a serve's speed. Speeds follow from it on any court. */
export const CROSSING_SECONDS = 1.3;
export const GAIN_PER_RETURN = 1.05;
export const TOP_PACE = 3.6;
export const TURBO_PACE = 1.3;
export const SMASH_PACE = 1.3;
export const STEEPEST_ANGLE = 60 * DEGREE;
/** A hit this far from the paddle's centre, or further, is off its edge. */
export const EDGE_OFFSET = 0.85;

// Spin, in units of bend over one crossing. A swing is a paddle's speed.

export const LEAST_SWING = 120;
export const FULL_SWING = 640;
export const FULL_SPIN = 110;
/** Enough to see, and to count as a spin shot. */
export const STRONG_SPIN = 55;
export const CURVEBALL_SPIN = 210;
export const SPIN_KEPT_AT_WALL = 0.6;

// Serves.

export const SERVE_WAIT_TICKS = secondsToTicks(1.1);
/** Time to read a banner first. */
export const SERVE_LONG_WAIT_TICKS = secondsToTicks(2.3);
export const SERVE_WARNING_TICKS = secondsToTicks(0.5);
export const SERVE_LEAST_ANGLE = 6 * DEGREE;
export const SERVE_MOST_ANGLE = 24 * DEGREE;

// Matches.

export const POINTS_TO_WIN = 5;
export const LADDER_POINTS_TO_WIN = 3;
export const BREAK_TICKS = secondsToTicks(2);
export const COMEBACK_DEFICIT = 2;

// Pickups.

/** From a ball's centre. More than the two radii, so that a graze counts. */
export const PICKUP_REACH = 27;
export const MOST_PICKUPS = 3;
export const PICKUP_GAP_TICKS = secondsToTicks(2.5);
export const PICKUP_LIFE_TICKS = secondsToTicks(14);
/** The share of the court's length, about the centre line, in which they appear. */
export const PICKUP_SPREAD_SHARE = 0.5;
export const PICKUP_WALL_MARGIN = 56;
export const PICKUP_LEAST_APART = 60;
export const MOST_BALLS = 3;
export const SPLIT_ANGLE = 32 * DEGREE;

export const POWER_TICKS: Record<Power, number> = {
  grow: secondsToTicks(12),
  shrink: secondsToTicks(9),
  curve: secondsToTicks(10),
  smash: secondsToTicks(9),
  shield: secondsToTicks(15),
};

// The score. All but the first are multiplied by the opponent's rank.

export const REWARD_PER_RETURN = 10;
export const REWARD_PER_POINT = 50;
export const REWARD_PER_RALLY_RETURN = 5;
export const REWARD_PER_WIN = 300;
export const REWARD_PER_MARGIN_POINT = 100;

// The computer.

/** A computer player's limits at ratings 0 and 1. A rating between them, or beyond, is in ratio. */
export const LIMITS = {
  reactionSeconds: [0.35, 0.06],
  speed: [230, 620],
  error: [18, 6],
} as const;

/** Rating gained for each point by which the person leads. */
export const RATING_PER_POINT_BEHIND = 0.015;
/** Rating gained each time the top of the ladder is beaten. */
export const RATING_PER_TITLE = 0.1;
/** The share of its error that is left when the ball arrives. */
export const CLOSE_ERROR_SHARE = 0.5;
/** How much more it misreads the steepest shot than a flat one. */
export const STEEP_ERROR = 0.8;
/** Its error grows as this power of the ball's pace. */
export const PACE_ERROR = 1.7;
export const DEAD_ZONE = 2;
/** It slows as it arrives: its speed is this many times the distance left. */
export const APPROACH_RATE = 12;
/** The share of a change of speed that it makes in a tick. */
export const AGILITY = 0.35;
export const STROLL_SHARE = 0.45;
export const SWING_SECONDS = 0.11;
/** It waits this much of its travel away from the ball: less than a swing, which starts slowly. */
export const WIND_UP_SECONDS = 0.093;
export const CORNER_MARGIN = 30;
/** The furthest from the paddle's centre that it dares to hit, off a wall and for a corner. */
export const BANK_OFFSET = 0.6;
export const CORNER_OFFSET = 0.42;

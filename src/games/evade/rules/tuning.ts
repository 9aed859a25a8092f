// Lengths are in world units, and speeds in units a second.
import type { Difficulty } from '../../../contract/difficulty';

/** Every screen shows this much sky, whatever its shape. */
export const VIEW_AREA = 560_000;

export const SKY_SECONDS = 50;
export const WIN_SECONDS = 3 * SKY_SECONDS;
/** A daily's shared text has a mark for each part of the flight. */
export const PART_COUNT = 5;
export const PART_SECONDS = WIN_SECONDS / PART_COUNT;
/** No missile is launched for this long after a new sky or the win. */
export const LULL_SECONDS = 3;

export const LAUNCH = {
  /** Beyond the corner of the longest screen, so a marker always comes first. */
  distance: 720,
  firstSeconds: 1,
  /** The wait between launches starts at this, has halved by `halvingSeconds`, and keeps falling. */
  gapSeconds: 2.8,
  halvingSeconds: 200,
};

/** These multiply the wait between launches, and each missile's turning radius. */
export const DIFFICULTY: Record<Difficulty, { gapScale: number; turnScale: number }> = {
  relaxed: { gapScale: 1.4, turnScale: 1.45 },
  normal: { gapScale: 1, turnScale: 1 },
  fierce: { gapScale: 0.7, turnScale: 0.85 },
};

/** Between centres. A blast takes every missile near two that collide. */
export const REACH = { hit: 15, nearMiss: 44, collision: 28, blast: 70, pickup: 38 };

export const PICKUP = { lifeSeconds: 12, nearest: 170, farthest: 330 };
export const POINTS = { second: 10, star: 100, nearMiss: 50, crashed: 100, spareLife: 1000 };

/** Missiles that chase a circle often crash by luck, so a turn held for this long stops them scoring. */
export const IDLE_SECONDS = 8;
export const CHAIN_SECONDS = 6;
/** The share of the way to a new bank that the plane rolls in a tick. */
export const ROLL_SHARE = 0.07;
export const BOOST_SPEED_SCALE = 1.6;
/** How fast a weaver swings, in radians a tick. */
export const WEAVE_RATE = 0.035;
/** The headings of a cluster's pieces, from its own. */
export const FAN_RADIANS = [-0.9, 0, 0.9];
/** From the hit to the result, in game time. */
export const DOWN_SECONDS = 0.25;

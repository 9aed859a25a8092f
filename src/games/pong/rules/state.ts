import * as v from 'valibot';
import {
  baseStateEntries,
  bodyEntries,
  count,
  movingBodyEntries,
  real,
} from '../../../engine/sim/schema';

/** Seat 0 defends the end at x = 0. The computer takes seat 1. */
export const SEATS = [0, 1] as const;
export const MODES = ['ladder', 'match', 'versus', 'daily'] as const;
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
/** The ladder, from its lowest rung up. */
export const RUNGS = [
  'rookie',
  'wall',
  'sprinter',
  'banker',
  'spinner',
  'hunter',
  'cannon',
  'trickster',
  'champion',
] as const;
/** The pickups that stay with a paddle for a while. */
export const POWERS = ['grow', 'shrink', 'curve', 'smash', 'shield'] as const;
export const PICKUPS = [...POWERS, 'split'] as const;
export const TWISTS = ['party', 'twins', 'narrow', 'turbo', 'swerve', 'fog'] as const;
/** What seat 0 has done. Each is stored with the score under this name. */
export const FEATS = [
  'returns',
  'edgeReturns',
  'pointsWon',
  'pointsLost',
  'spinWinners',
  'wins',
  'shutouts',
  'comebacks',
] as const;

/**
 * A paddle's speed is measured over this many ticks. A drag arrives once a frame, and a tenth of
 * a second holds a whole number of frames at 30, 60, 90 and 120 Hz.
 */
export const SWING_TICKS = 12;

const seat = v.picklist(SEATS);

const paddle = v.object({
  ...bodyEntries,
  seat,
  halfLength: v.pipe(real, v.minValue(0)),
  /** Where it stood as each of the last ticks began, in a ring indexed by tick. */
  recentYs: v.pipe(v.array(real), v.length(SWING_TICKS)),
  powerTicks: v.object(v.entriesFromList(POWERS, count)),
});

const ball = v.object({
  ...movingBodyEntries,
  velocityX: v.pipe(real, v.notValue(0)),
  /** How far along y it will bend from a straight line while it crosses the court. */
  spin: real,
  /** Sets its speed. */
  returns: count,
  /** Null for a serve. */
  hitter: v.nullable(seat),
});

const pickup = v.object({ kind: v.picklist(PICKUPS), x: real, y: real, ageTicks: count });

/** What a computer player remembers between ticks. */
const mind = v.object({
  /** The `returns` of the ball that it is watching, or -1. A change means a new shot. */
  shot: real,
  /** How it misreads this shot, as a multiple of its usual error. */
  misread: real,
  /** From -1 to 1: settles the choices that its style leaves open for this shot. */
  whim: real,
  /** Where its last look told it to go. That becomes `targetY` after its reaction time. */
  noticedY: real,
  targetY: real,
  reactionTicks: count,
  velocity: real,
});

const opponent = v.object({ style: v.picklist([...LEVELS, ...RUNGS]), mind });

export const stateSchema = v.object({
  ...baseStateEntries,
  mode: v.picklist(MODES),
  twist: v.nullable(v.picklist(TWISTS)),
  /** Null when two people play. */
  opponent: v.nullable(opponent),
  pointsToWin: v.pipe(count, v.minValue(1), v.maxValue(21)),
  points: v.tuple([count, count]),
  /** The most points by which seat 0 has trailed in this match. */
  worstDeficit: count,
  /** A break follows a won match. */
  phase: v.picklist(['serve', 'rally', 'break']),
  /** What is left of a serve's wait or of a break. */
  waitTicks: count,
  /** Who the latest serve goes to. */
  receiver: seat,
  /** Returns by both sides since the serve. */
  rally: count,
  longestRally: count,
  paddles: v.tuple([
    v.object({ ...paddle.entries, seat: v.literal(0) }),
    v.object({ ...paddle.entries, seat: v.literal(1) }),
  ]),
  balls: v.array(ball),
  pickups: v.array(pickup),
  nextPickupTicks: count,
  feats: v.object(v.entriesFromList(FEATS, count)),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Paddle = v.InferOutput<typeof paddle>;
export type Ball = v.InferOutput<typeof ball>;
export type Pickup = v.InferOutput<typeof pickup>;
export type Mind = v.InferOutput<typeof mind>;
type Opponent = v.InferOutput<typeof opponent>;
export type Seat = (typeof SEATS)[number];
export type Style = Opponent['style'];
export type Power = (typeof POWERS)[number];
export type PickupKind = Pickup['kind'];
export type Twist = (typeof TWISTS)[number];

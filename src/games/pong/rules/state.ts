import * as v from 'valibot';
import { DIFFICULTIES } from '../../../contract/difficulty';
import { baseStateEntries } from '../../../contract/rules';
import { bodyEntries, count, countsOf, movingBodyEntries, real } from '../../../engine/sim/schema';
import { COURT_IDS } from '../content/courts';
import { DAILY_IDS } from '../content/daily';
import { LEVEL_IDS, RIVAL_IDS } from '../content/opponents';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { POWER_IDS } from '../content/powers';
import { TWIST_IDS } from '../content/twists';
import { HANDICAPS, SWING } from './tuning';

/** Seat 0 defends the end at x = 0. The computer takes seat 1. */
export const SEATS = [0, 1] as const;
export const MODES = ['ladder', 'match', 'versus', 'daily'] as const;
/** What is counted for seat 0. Each is also a stored stat's key, so none may be renamed. */
export const COUNTS = [
  'returns',
  'edgeReturns',
  'pointsWon',
  'pointsLost',
  'spinWinners',
  'wins',
  'shutouts',
  'comebacks',
  'smashes',
  'smashWinners',
  'counters',
  'bricksBroken',
  'pickups',
] as const;

const seat = v.picklist(SEATS);

const paddle = v.object({
  ...bodyEntries,
  seat,
  halfLength: v.pipe(real, v.minValue(0)),
  /** Its y at the start of each recent tick, in a ring buffer indexed by tick. */
  recentYs: v.pipe(v.array(real), v.length(SWING.windowTicks)),
  powerTicks: countsOf(POWER_IDS),
  perks: v.array(v.picklist(PERK_IDS)),
  /** Towards a smash. */
  charge: count,
  /** Counts down from a flick: through the window for a smash, then through the recovery. */
  flickTicks: count,
  /** On ice: how far along y it has still to slide. */
  slide: real,
  handicap: v.pipe(count, v.maxValue(HANDICAPS.length - 1)),
  /** In a brick duel: whether each brick behind it still stands. */
  bricks: v.array(v.boolean()),
});

const ball = v.object({
  ...movingBodyEntries,
  velocityX: v.pipe(real, v.notValue(0)),
  /** How far along y it will bend from a straight line while it crosses the court. */
  spin: real,
  /** How often it has been returned, which sets its speed. */
  returns: count,
  /** How often something other than a paddle or a wall has sent it another way. */
  deflections: count,
  isSmash: v.boolean(),
  /** Null for a serve. */
  hitter: v.nullable(seat),
});

const pickup = v.object({ kind: v.picklist(PICKUP_IDS), x: real, y: real, ageTicks: count });

/** What a computer player remembers between ticks. */
const ai = v.object({
  /** The returns and deflections of the ball that it is tracking, or -1. A change means a new shot. */
  shot: real,
  /** Its error in predicting this shot, as a multiple of its usual error. */
  shotError: real,
  /** Random for each shot, from -1 to 1: picks the side to aim at, and whether to swing. */
  shotBias: real,
  /** Where it last decided to go. This becomes `targetY` after its reaction time. */
  nextTargetY: real,
  targetY: real,
  reactionTicks: count,
  velocity: real,
});

export const schema = v.object({
  ...baseStateEntries,
  mode: v.picklist(MODES),
  /** Null in other modes, and in a daily that began as version 1. */
  daily: v.nullable(v.picklist(DAILY_IDS)),
  twist: v.nullable(v.picklist(TWIST_IDS)),
  court: v.picklist(COURT_IDS),
  hasPickups: v.boolean(),
  hasCatchUp: v.boolean(),
  difficulty: v.picklist(DIFFICULTIES),
  /** On the ladder: the rung of the match that is being played or has just ended, from 1. */
  rung: v.pipe(count, v.minValue(1)),
  /** What two people have called themselves, by seat. Either may be empty. */
  names: v.tuple([v.string(), v.string()]),
  /** Null when two people play. */
  opponent: v.nullable(v.object({ id: v.picklist([...LEVEL_IDS, ...RIVAL_IDS]), ai })),
  pointsToWin: v.pipe(count, v.minValue(1), v.maxValue(21)),
  points: v.tuple([count, count]),
  /** The most points by which seat 0 has trailed in this match. */
  worstDeficit: count,
  /** In a daily: the parts of the match in which seat 0 lost a point. */
  concededParts: v.array(count),
  /** Counts down from the last move of seat 0's paddle. */
  activeTicks: count,
  /** A break follows the end of a match. */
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
  counts: countsOf(COUNTS),
});

export type State = v.InferOutput<typeof schema>;
export type Paddle = v.InferOutput<typeof paddle>;
export type Ball = v.InferOutput<typeof ball>;
export type Pickup = v.InferOutput<typeof pickup>;
export type AiState = v.InferOutput<typeof ai>;
export type Seat = (typeof SEATS)[number];

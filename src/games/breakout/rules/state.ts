import * as v from 'valibot';
import { baseStateEntries } from '../../../contract/rules';
import { bodyEntries, count, countsOf, missileEntries, real } from '../../../engine/sim/schema';
import { BRICK_KINDS, TINTS } from '../content/bricks';
import { CAMPAIGN } from '../content/campaign';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { PERK } from './tuning';

export const COLUMNS = 11;
export const ROWS = 12;
export const CELL_COUNT = COLUMNS * ROWS;

export const MODES = ['campaign', 'endless', 'daily', 'custom'] as const;
export const COUNTS = [
  'bricks',
  'levels',
  'pickups',
  'blasts',
  'unlocks',
  'flawlessLevels',
  'perfectLevels',
  'bestCombo',
  'mostBalls',
] as const;

const positive = v.pipe(real, v.minValue(0.01));
const signedShare = v.pipe(real, v.minValue(-1), v.maxValue(1));
const cell = v.pipe(count, v.maxValue(CELL_COUNT - 1));

/** The part of the field where play happens. What lies outside is for the HUD and the thumbs. */
const court = v.object({
  left: real,
  width: positive,
  top: real,
  bricksTop: real,
  cellHeight: positive,
  paddleY: real,
  paddleWidth: positive,
  /** Multiplies speeds, so that a return takes about as long on every shape of screen. */
  speedScale: positive,
});

const brick = v.object({
  kind: v.picklist(BRICK_KINDS),
  tint: v.picklist(TINTS),
  hitsLeft: v.pipe(count, v.minValue(1)),
  isCracked: v.boolean(),
});

const paddle = v.object({
  ...bodyEntries,
  halfWidth: positive,
  halfHeight: positive,
  /** The input's `steer`, eased. */
  smoothedSteer: signedShare,
});

const ball = v.object({
  ...bodyEntries,
  /** A unit vector: all balls share the state's `ballSpeed`. */
  directionX: signedShare,
  directionY: signedShare,
  /** Above 0, it rests on the paddle and leaves by itself after this long. */
  holdTicks: count,
  /** Where it rests, from -1 at the paddle's left end to 1 at its right. */
  holdShare: signedShare,
  /** The bricks that it can still go through before it returns to the paddle. */
  pierces: count,
  /** Bounces since it last hit the paddle or a breakable brick. */
  idleBounces: count,
});

const fields = v.object({
  ...baseStateEntries,
  mode: v.picklist(MODES),
  seed: count,
  court,
  level: v.pipe(count, v.minValue(1)),
  phase: v.picklist(['playing', 'cleared', 'choosing']),
  phaseTicks: count,
  parTicks: count,
  lives: count,
  hasLostLifeInLevel: v.boolean(),
  /** How many more times the net will save a life on this level. */
  savesLeft: count,
  /** Row by row. */
  bricks: v.pipe(v.array(v.nullable(brick)), v.length(CELL_COUNT)),
  /** A blast about to go off, or a lock about to open. */
  fuses: v.array(v.object({ kind: v.picklist(['blast', 'unlock']), cell, ticks: count })),
  paddle,
  balls: v.array(ball),
  ballSpeed: positive,
  /** The time since the serve. It is 0 while the serve waits. */
  rallyTicks: count,
  ticksSinceHit: count,
  combo: count,
  pickups: v.array(v.object({ ...bodyEntries, kind: v.picklist(PICKUP_IDS) })),
  bolts: v.array(v.object(bodyEntries)),
  missiles: v.array(v.object({ ...missileEntries, targetCell: v.nullable(cell) })),
  /** The ticks that each caught pickup has left. */
  timers: countsOf(PICKUP_IDS),
  /** Each perk's rank. */
  perks: countsOf(PERK_IDS),
  offers: v.array(v.picklist(PERK_IDS)),
  counts: countsOf(COUNTS),
  /** The stars won in this run, by level number. */
  stars: v.record(v.string(), count),
});

export const schema = v.pipe(
  fields,
  v.check(({ perks }) => Object.values(perks).every((rank) => rank <= PERK.maxRank)),
  v.check(({ mode, level }) => mode !== 'campaign' || level <= CAMPAIGN.length),
);

export type State = v.InferOutput<typeof schema>;
export type Court = v.InferOutput<typeof court>;
export type Brick = v.InferOutput<typeof brick>;
export type Ball = v.InferOutput<typeof ball>;

import * as v from 'valibot';
import { DIFFICULTIES } from '../../../contract/difficulty';
import { baseStateEntries } from '../../../contract/rules';
import { bodyEntries, count, countsOf, missileEntries, real } from '../../../engine/sim/schema';
import { HAZARD_KINDS } from '../content/attacks';
import { WORLD_IDS } from '../content/bosses';
import { BRICK_KINDS, TINTS } from '../content/bricks';
import { CAMPAIGN } from '../content/campaign';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { TWIST_IDS } from '../content/twists';
import { PERK } from './tuning';

export const COLUMNS = 11;
export const ROWS = 12;
export const CELL_COUNT = COLUMNS * ROWS;
export const MIDDLE_COLUMN = (COLUMNS - 1) / 2;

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
  'bosses',
  'portals',
  'rerolls',
  'pairs',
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
  cellWidth: positive,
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
  isRegrown: v.boolean(),
});

/** A row's offset is `centre + swing * sin(phase + ticks * radiansPerTick)`. */
const slide = v.object({ centre: real, swing: real, phase: real, radiansPerTick: real });

const wall = v.object({
  /** How long it has moved. It waits for a ball that is in its way. */
  ticks: count,
  /** How far each row has slid, and how far all have come down. */
  offsetsX: v.pipe(v.array(real), v.length(ROWS)),
  offsetY: real,
  /** By row. Empty if none slides. */
  slides: v.array(v.nullable(slide)),
  descends: v.boolean(),
  portals: v.array(cell),
  wells: v.array(cell),
});

const boss = v.object({
  fullHealth: positive,
  attackCount: count,
  restTicks: count,
  /** Its weak points cannot be hurt for this long. */
  shutTicks: count,
});

/** A boss's shot or column. `ticks` is its age, and is negative while it waits its turn. */
const hazard = v.object({
  kind: v.picklist(HAZARD_KINDS),
  fromX: real,
  fromY: real,
  targetX: real,
  ticks: real,
});

/** The perks on offer as tokens, and how far the paddle is with catching one. */
const catching = v.object({
  tokens: v.array(v.picklist(PERK_IDS)),
  /** The token that the paddle is under, or -1. */
  lane: real,
  /** The paddle came there after the grace time, and so on purpose. */
  isArmed: v.boolean(),
  ticks: count,
});

const paddle = v.object({
  ...bodyEntries,
  halfWidth: positive,
  halfHeight: positive,
  /** The input's `steer`, eased. */
  smoothedSteer: signedShare,
  /** In court widths a second, eased. */
  velocity: real,
  /** A daily pays only once the player has moved it both ways. */
  hasGoneLeft: v.boolean(),
  hasGoneRight: v.boolean(),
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
  /** The bricks that it will still blow up. */
  blasts: count,
  /** It is faster for this long, after a bumper. */
  boostTicks: count,
  /** It has met a side wall since it left the paddle. */
  isBanked: v.boolean(),
  /** It must leave a portal before another can take it. */
  isInPortal: v.boolean(),
  /** Bounces since it last hit the paddle or a breakable brick. */
  idleBounces: count,
});

const fields = v.object({
  ...baseStateEntries,
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTIES),
  seed: count,
  twist: v.nullable(v.picklist(TWIST_IDS)),
  /** Decides which perks are offered. */
  playerRank: count,
  world: v.picklist(WORLD_IDS),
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
  wall,
  /** Broken vines, and when each grows back. */
  sprouts: v.array(v.object({ cell, ticks: count })),
  boss: v.nullable(boss),
  hazards: v.array(hazard),
  /** A blast about to go off, a spark about to strike, or a brick about to fall by itself. */
  fuses: v.array(v.object({ kind: v.picklist(['blast', 'spark', 'crumble']), cell, ticks: count })),
  paddle,
  balls: v.array(ball),
  ballSpeed: positive,
  /** The angle at which a serve leaves by itself. Until then its aim sways as far each way. */
  serveAngle: real,
  /** The time since the serve. It is 0 while the serve waits. */
  rallyTicks: count,
  ticksSinceHit: count,
  combo: v.pipe(real, v.minValue(0)),
  comboTicksLeft: count,
  /** Of the last brick that scored. */
  lastTint: v.nullable(v.picklist(TINTS)),
  pickups: v.array(v.object({ ...bodyEntries, kind: v.picklist(PICKUP_IDS) })),
  bolts: v.array(v.object(bodyEntries)),
  missiles: v.array(v.object({ ...missileEntries, targetCell: v.nullable(cell) })),
  /** The ticks that each caught pickup has left. */
  timers: countsOf(PICKUP_IDS),
  /** Each perk's tier. */
  perks: countsOf(PERK_IDS),
  catching: v.nullable(catching),
  /** Those in hand. `counts` has those spent. */
  rerolls: count,
  counts: countsOf(COUNTS),
  /** The stars won in this run, by level number. */
  stars: v.record(v.string(), count),
});

export const schema = v.pipe(
  fields,
  v.check(({ perks }) => Object.values(perks).every((tier) => tier <= PERK.maxTier)),
  v.check(({ mode, level, hasWon }) => mode !== 'campaign' || hasWon || level <= CAMPAIGN.length),
);

export type State = v.InferOutput<typeof schema>;
export type Court = v.InferOutput<typeof court>;
export type Brick = v.InferOutput<typeof brick>;
export type Ball = v.InferOutput<typeof ball>;
export type Wall = v.InferOutput<typeof wall>;
export type Slide = v.InferOutput<typeof slide>;
export type Hazard = v.InferOutput<typeof hazard>;

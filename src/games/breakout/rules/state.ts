import * as v from 'valibot';
import type { Point } from '../../../engine/sim/body';
import {
  baseStateEntries,
  bodyEntries,
  count,
  missileEntries,
  real,
} from '../../../engine/sim/schema';
import { PERK } from './tuning';

export const COLUMNS = 11;
export const ROWS = 12;
export const CELL_COUNT = COLUMNS * ROWS;

export const MODES = ['campaign', 'endless', 'daily', 'custom'] as const;
export const TINTS = ['coral', 'amber', 'gold', 'mint', 'sky', 'violet', 'rose', 'steel'] as const;
export const BRICK_KINDS = [
  'plain',
  'armoured',
  'explosive',
  'gift',
  'steel',
  'key',
  'lock',
  'sun',
  'moon',
] as const;
export const TIMED_PICKUPS = [
  'wide',
  'laser',
  'sticky',
  'fireball',
  'slow',
  'floor',
  'missiles',
  'narrow',
] as const;
export const PICKUPS = ['multiball', 'life', ...TIMED_PICKUPS] as const;
export const PERKS = [
  'broad',
  'twin',
  'drill',
  'volatile',
  'lucky',
  'lasting',
  'magnet',
  'net',
  'gunner',
  'hunter',
  'calm',
  'greed',
  'bullseye',
  'momentum',
] as const;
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
const share = v.pipe(real, v.minValue(-1), v.maxValue(1));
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
  /** Scales speeds, so that a return takes about as long on every shape. */
  pace: positive,
});

const brick = v.object({
  kind: v.picklist(BRICK_KINDS),
  tint: v.picklist(TINTS),
  hitsLeft: v.pipe(count, v.minValue(1)),
  isCracked: v.boolean(),
});

const ball = v.object({
  ...bodyEntries,
  /** A unit vector: all balls share the state's `ballSpeed`. */
  directionX: share,
  directionY: share,
  /** Above 0, it rests on the paddle and leaves by itself after this long. */
  holdTicks: count,
  /** Where it rests, from -1 at the paddle's left end to 1 at its right. */
  holdShare: share,
  /** The bricks that it can still go through before it returns to the paddle. */
  pierces: count,
  idleBounces: count,
});

export const schema = v.object({
  ...baseStateEntries,
  mode: v.picklist(MODES),
  seed: count,
  /** Unlike `tick`, it stops when the run ends. */
  playedTicks: count,
  court,
  level: v.pipe(count, v.minValue(1)),
  phase: v.picklist(['playing', 'cleared', 'choosing']),
  phaseTicks: count,
  parTicks: count,
  lives: count,
  hasLostLifeInLevel: v.boolean(),
  /** How often the net perk will still save the last ball on this level. */
  savesLeft: count,
  /** Row by row. */
  bricks: v.pipe(v.array(v.nullable(brick)), v.length(CELL_COUNT)),
  /** A blast about to go off, or a lock about to open. */
  fuses: v.array(v.object({ kind: v.picklist(['blast', 'unlock']), cell, ticks: count })),
  paddle: v.object({ ...bodyEntries, halfWidth: positive, halfHeight: positive, glide: share }),
  balls: v.array(ball),
  ballSpeed: positive,
  /** The time since the serve. It is 0 while the serve waits. */
  rallyTicks: count,
  /** The time since a brick was last hit. */
  quietTicks: count,
  combo: count,
  pickups: v.array(v.object({ ...bodyEntries, kind: v.picklist(PICKUPS) })),
  bolts: v.array(v.object(bodyEntries)),
  missiles: v.array(v.object({ ...missileEntries, targetCell: v.nullable(cell) })),
  /** The ticks that each pickup has left. */
  timers: v.object(v.entriesFromList(TIMED_PICKUPS, count)),
  /** Each perk's rank. */
  perks: v.object(v.entriesFromList(PERKS, v.pipe(count, v.maxValue(PERK.topRank)))),
  offers: v.array(v.picklist(PERKS)),
  counts: v.object(v.entriesFromList(COUNTS, count)),
  /** The stars won in this run, by level. */
  stars: v.record(v.string(), count),
});

export type State = v.InferOutput<typeof schema>;
export type Court = State['court'];
export type Brick = v.InferOutput<typeof brick>;
export type Ball = v.InferOutput<typeof ball>;
export type PickupKind = (typeof PICKUPS)[number];
export type TimedPickup = (typeof TIMED_PICKUPS)[number];
export type Perk = (typeof PERKS)[number];

export interface Input {
  /** Moves the paddle at once, by any distance. */
  drag: number;
  /** Keys and sticks, from -1 to 1. */
  steer: number;
  isServing: boolean;
}

/** Something that happened at a point, with nothing more to say about it. */
export type Moment =
  | 'serve'
  | 'return'
  | 'wall'
  | 'clang'
  | 'save'
  | 'ballLost'
  | 'lifeLost'
  | 'shot'
  | 'launch'
  | 'missileEnd'
  | 'blast'
  | 'unlock';

export type Event =
  | (Point & { kind: Moment })
  | { kind: 'crack' | 'break'; cell: number; brick: Brick; points: number }
  | { kind: 'pickup'; pickup: PickupKind }
  | { kind: 'perk'; perk: Perk }
  | { kind: 'cleared'; stars: number }
  | { kind: 'runStart' | 'levelStart' | 'offer' | 'comboEnd' | 'over' };

export function emit(events: Event[], kind: Moment, { x, y }: Point): void {
  events.push({ kind, x, y });
}

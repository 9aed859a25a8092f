import * as v from 'valibot';
import { migrateFormat1 } from './format-1';

/** Raise this, and migrate in `readRecord`, whenever a record changes shape. */
export const FORMAT = 2;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const real = v.pipe(v.number(), v.finite());
/** Milliseconds since 1970, up to the last instant that a `Date` can hold. */
const timestamp = v.pipe(count, v.maxValue(8.64e15));
const common = { format: v.literal(FORMAT), id: v.string(), savedAt: timestamp };

/** A final score, and the table that it ranks in. */
const endingSchema = v.object({ score: count, isSlow: v.boolean(), rulesVersion: count });

const challengeSchema = v.object({
  /** The score to beat, and the rules that it was set under. */
  score: count,
  rulesVersion: count,
  /** Who set it, if they had a name. */
  name: v.optional(v.string()),
  /** Their score over time, as the link encodes it. */
  curve: v.optional(v.string()),
});

const suspendedSchema = v.object({
  /** The version of the game's state, and that state as JSON. */
  version: count,
  state: v.string(),
  /** The score over time, for a challenge link. It goes when the run ends, to keep records small. */
  history: v.optional(
    v.object({ stepTicks: v.pipe(count, v.minValue(1)), scores: v.array(count) }),
  ),
});

const runSchema = v.object({
  ...common,
  kind: v.literal('run'),
  game: v.string(),
  mode: v.string(),
  rulesVersion: count,
  seed: count,
  /** The seed came from a link, so Play again keeps it. */
  isSeedFixed: v.boolean(),
  options: v.record(v.string(), v.string()),
  isSlow: v.boolean(),
  /** Slow speed came from a link and not from the player's setting, so Play again keeps it. */
  isSlowFixed: v.optional(v.boolean()),
  /** The local date whose daily challenge this was. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  /** It was begun after that date. */
  isLate: v.optional(v.boolean()),
  /** A daily's medal so far: 0 for none, then 1 to 3 for bronze to gold. */
  medal: v.optional(count),
  /** A format 1 daily, which kept the streak by being played. */
  predatesMedals: v.optional(v.boolean()),
  /** The rank whose content it was played with. With none, it had everything. */
  rank: v.optional(count),
  challenge: v.optional(challengeSchema),
  /** The name of a shared level. */
  levelName: v.optional(v.string()),
  name: v.string(),
  /** Merging relies on `score`, `ticks` and every stat never falling within a run. */
  score: count,
  ticks: count,
  stats: v.record(v.string(), real),
  /** The game ended it, short of a win. A run that the player ended is not lost. */
  isLost: v.optional(v.boolean()),
  /** Only while the run is unfinished. */
  suspended: v.optional(suspendedSchema),
  /** Set by merging: how other copies of this run ended, where this copy does not outrank them. */
  endings: v.optional(v.array(endingSchema)),
  /** Set by merging: when `name` was given, if that was after `savedAt`. */
  namedAt: v.optional(timestamp),
});

const settingSchema = v.object({
  ...common,
  kind: v.literal('setting'),
  value: v.union([v.string(), real, v.boolean()]),
});

const levelSchema = v.object({
  ...common,
  kind: v.literal('level'),
  game: v.string(),
  name: v.string(),
  /** Names the level while `name` is empty, as "Level 3" in the player's language. */
  number: v.optional(count),
  cells: v.string(),
  movers: v.optional(v.string()),
  world: v.optional(v.string()),
});

/** Something unreadable, kept whole under a key that nothing else will write to. */
const damagedSchema = v.object({ ...common, kind: v.literal('damaged'), value: v.unknown() });

const recordSchema = v.variant('kind', [runSchema, settingSchema, levelSchema, damagedSchema]);
const newerSchema = v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) });

export type Challenge = v.InferOutput<typeof challengeSchema>;
export type Ending = v.InferOutput<typeof endingSchema>;
export type RunRecord = v.InferOutput<typeof runSchema>;
export type LevelRecord = v.InferOutput<typeof levelSchema>;
export type StoredRecord = v.InferOutput<typeof recordSchema>;
export type Kind = StoredRecord['kind'];
export type RecordOf<K extends Kind> = Extract<StoredRecord, { kind: K }>;

export function keyOf({ kind, id }: Pick<StoredRecord, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

/** Validates a record of this format or an earlier one, and returns it in this format. */
export function readRecord(value: unknown): StoredRecord | 'newer' | 'damaged' {
  // The present format is tried first: a test that fails is slow, and start-up reads every record.
  const present = v.safeParse(recordSchema, value);
  const result = present.success ? present : v.safeParse(recordSchema, migrateFormat1(value));
  if (result.success) return result.output;
  return v.is(newerSchema, value) ? 'newer' : 'damaged';
}

export function randomId(): string {
  // Not `randomUUID`, which plain HTTP on a home network does not have.
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36)).join('-');
}

/** The members that every new record starts with. */
export function newRecord(): Pick<StoredRecord, 'format' | 'id' | 'savedAt'> {
  return { format: FORMAT, id: randomId(), savedAt: Date.now() };
}

export function asDamaged(value: unknown): StoredRecord {
  return { ...newRecord(), kind: 'damaged', value };
}

export function asFinished(run: RunRecord): RunRecord {
  const { suspended: _, ...finished } = run;
  return finished;
}

/** Every final score of a run: its own, if it is finished, and those kept from other copies. */
export function endingsOf(run: RunRecord): Ending[] {
  const { score, isSlow, rulesVersion, suspended, endings = [] } = run;
  return suspended ? endings : [{ score, isSlow, rulesVersion }, ...endings];
}

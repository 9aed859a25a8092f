import * as v from 'valibot';

/** Raise this, and migrate in `readRecord`, whenever a record or a game's state changes shape. */
export const FORMAT = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const real = v.pipe(v.number(), v.finite());
/** The last instant that a `Date` can hold. */
const instant = v.pipe(count, v.maxValue(8.64e15));
const common = { format: v.literal(FORMAT), id: v.string(), savedAt: instant };

const runSchema = v.object({
  ...common,
  kind: v.literal('run'),
  game: v.string(),
  mode: v.string(),
  seed: count,
  options: v.record(v.string(), v.string()),
  isSlow: v.boolean(),
  /** The local date whose daily challenge this was. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  scoreToBeat: v.optional(count),
  name: v.string(),
  score: count,
  ticks: count,
  stats: v.record(v.string(), real),
  /** Only while the run is unfinished: where it stands in words, and the game's state as JSON. */
  suspended: v.optional(v.object({ status: v.string(), state: v.string() })),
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
  cells: v.string(),
});

/** Something unreadable, kept whole under a key that nothing else will write to. */
const damagedSchema = v.object({ ...common, kind: v.literal('damaged'), value: v.unknown() });

const recordSchema = v.variant('kind', [runSchema, settingSchema, levelSchema, damagedSchema]);
const newerSchema = v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) });

export type RunRecord = v.InferOutput<typeof runSchema>;
export type LevelRecord = v.InferOutput<typeof levelSchema>;
export type StoredRecord = v.InferOutput<typeof recordSchema>;
export type Kind = StoredRecord['kind'];
export type RecordOf<K extends Kind> = Extract<StoredRecord, { kind: K }>;

export function keyOf({ kind, id }: Pick<StoredRecord, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

export function readRecord(value: unknown): StoredRecord | 'newer' | 'damaged' {
  const result = v.safeParse(recordSchema, value);
  if (result.success) return result.output;
  return v.is(newerSchema, value) ? 'newer' : 'damaged';
}

/** The members that every new record starts with. */
export function newRecord(): Pick<StoredRecord, 'format' | 'id' | 'savedAt'> {
  // Not `randomUUID`, which plain HTTP on a home network does not have.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
  return { format: FORMAT, id: id.join('-'), savedAt: Date.now() };
}

export function asDamaged(value: unknown): StoredRecord {
  return { ...newRecord(), kind: 'damaged', value };
}

export function asFinished(run: RunRecord): RunRecord {
  const { suspended: _, ...finished } = run;
  return finished;
}

/** Positive when the first copy of a record is further on than the second. */
function lead(first: StoredRecord, second: StoredRecord): number {
  const byTime = first.savedAt - second.savedAt;
  if (first.kind !== 'run' || second.kind !== 'run') return byTime;
  const byEnd = Number(!first.suspended) - Number(!second.suspended);
  const byProgress = first.suspended ? first.ticks - second.ticks : first.score - second.score;
  return byEnd || byProgress || byTime;
}

/**
 * Which of two copies of one record stands. The order of arrival makes no difference, so a retry,
 * a second tab or a second import can neither count a run twice nor bring it back once finished.
 */
export function merge(held: StoredRecord | undefined, offered: StoredRecord): StoredRecord {
  return held && lead(held, offered) >= 0 ? held : offered;
}

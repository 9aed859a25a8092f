// Merging is commutative, associative and idempotent. So copies of a record may arrive in any order
// and any number of times, from a retry, a tab or a backup, and every device ends with the same one.
import { endingsOf, keyOf, type Ending, type RunRecord, type StoredRecord } from './records';

/** The merged record. It is `stored` itself when `incoming` adds nothing, so callers can skip a write. */
export function merge(stored: StoredRecord | undefined, incoming: StoredRecord): StoredRecord {
  if (!stored) return incoming;
  // A damaged record is never edited, and its value may be one that JSON cannot hold.
  if (stored.kind === 'damaged') return stored;
  // Most of a repeated import takes this short cut.
  if (isCopy(stored, incoming)) return stored;
  if (stored.kind === 'run' && incoming.kind === 'run') {
    const merged = mergeRuns(stored, incoming);
    const isSame = merged.savedAt === stored.savedAt && compareContent(merged, stored) === 0;
    return isSame ? stored : merged;
  }
  const order = stored.savedAt - incoming.savedAt || compareContent(stored, incoming);
  return order >= 0 ? stored : incoming;
}

/** The dates come first: a run is saved every second, and writing out its state is slow. */
function isCopy(a: StoredRecord, b: StoredRecord): boolean {
  return a.savedAt === b.savedAt && JSON.stringify(a) === JSON.stringify(b);
}

/** One record for each key. */
export function mergeAll(records: readonly StoredRecord[]): StoredRecord[] {
  const merged = new Map<string, StoredRecord>();
  for (const record of records) merged.set(keyOf(record), merge(merged.get(keyOf(record)), record));
  return [...merged.values()];
}

/** Dates a local change after the copy that it replaces, so that a clock set back loses nothing. */
export function dateAfter(stored: StoredRecord | undefined, change: StoredRecord): StoredRecord {
  if (!stored) return change;
  const savedAt = Math.max(change.savedAt, stored.savedAt + 1);
  if (stored.kind !== 'run' || change.kind !== 'run') return { ...change, savedAt };
  // An old score keeps its date when it is renamed, so the new name needs a date of its own.
  const renamedAt = change.name === stored.name ? 0 : Date.now();
  return { ...change, savedAt, namedAt: Math.max(savedAt, nameDate(stored) + 1, renamedAt) };
}

/** The copy that is further on supplies the run; the other can add stats, a medal, endings and a name. */
function mergeRuns(a: RunRecord, b: RunRecord): RunRecord {
  const head = compareProgress(a, b) >= 0 ? a : b;
  const named = (nameDate(a) - nameDate(b) || compareText(a.name, b.name)) >= 0 ? a : b;
  const endings = bestPerTable([...endingsOf(a), ...endingsOf(b)]).filter(
    (ending) => !supersedes(head, ending),
  );
  return {
    ...headMembers(head),
    name: named.name,
    stats: maxByKey(a.stats, b.stats),
    ...((a.medal ?? b.medal) !== undefined && { medal: Math.max(a.medal ?? 0, b.medal ?? 0) }),
    ...(endings.length > 0 && { endings }),
    ...(nameDate(named) > head.savedAt && { namedAt: nameDate(named) }),
  };
}

/** The members that are taken from one copy together, since they describe one moment of play. */
function headMembers(
  run: RunRecord,
): Omit<RunRecord, 'name' | 'namedAt' | 'stats' | 'medal' | 'endings'> {
  const {
    name: _name,
    namedAt: _namedAt,
    stats: _stats,
    medal: _medal,
    endings: _endings,
    ...members
  } = run;
  return members;
}

/** Positive when `a` is further on. It reads only head members, or merging would not be associative. */
function compareProgress(a: RunRecord, b: RunRecord): number {
  return (
    a.score - b.score ||
    a.ticks - b.ticks ||
    Number(!a.suspended) - Number(!b.suspended) ||
    (a.suspended?.version ?? 0) - (b.suspended?.version ?? 0) ||
    a.rulesVersion - b.rulesVersion ||
    a.savedAt - b.savedAt ||
    compareContent(headMembers(a), headMembers(b))
  );
}

function nameDate(run: RunRecord): number {
  return Math.max(run.savedAt, run.namedAt ?? 0);
}

function compareTables(a: Ending, b: Ending): number {
  return a.rulesVersion - b.rulesVersion || Number(a.isSlow) - Number(b.isSlow);
}

function bestPerTable(endings: readonly Ending[]): Ending[] {
  const sorted = endings.toSorted((a, b) => compareTables(a, b) || b.score - a.score);
  return sorted.filter((ending, index) => {
    const previous = sorted[index - 1];
    return !previous || compareTables(previous, ending) !== 0;
  });
}

function supersedes(run: RunRecord, ending: Ending): boolean {
  return !run.suspended && compareTables(run, ending) === 0 && run.score >= ending.score;
}

function maxByKey(a: RunRecord['stats'], b: RunRecord['stats']): RunRecord['stats'] {
  const result = { ...a };
  for (const [key, value] of Object.entries(b)) result[key] = Math.max(value, a[key] ?? value);
  return result;
}

/** Not `localeCompare`, whose order differs between devices. */
function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** An arbitrary order for ties that is the same on every device. It is 0 only for equal content. */
function compareContent(a: object, b: object): number {
  return compareText(JSON.stringify(a, sortKeys), JSON.stringify(b, sortKeys));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}

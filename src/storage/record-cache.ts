import { merge } from './merge';
import { keyOf, type Kind, type RecordOf, type RunRecord, type StoredRecord } from './records';

interface Group {
  records: Map<string, StoredRecord>;
  /** Built on demand and dropped on a change, so a list that a caller holds never changes. */
  list?: readonly StoredRecord[];
}

/** Every record in memory, grouped by kind and, for runs, by game. */
export class RecordCache {
  private readonly records = new Map<string, StoredRecord>();
  private readonly groups = new Map<string, Group>();
  /** Keys set since `beginRead`, whose copy here may be newer than the one being read. */
  private changedDuringRead: Set<string> | undefined;

  get(key: string): StoredRecord | undefined {
    return this.records.get(key);
  }

  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    return this.list(kind) as readonly RecordOf<K>[];
  }

  runsOf(gameId: string): readonly RunRecord[] {
    return this.list(`run/${gameId}`) as readonly RunRecord[];
  }

  /** `undefined` deletes. */
  set(key: string, record: StoredRecord | undefined): void {
    this.changedDuringRead?.add(key);
    const previous = this.records.get(key);
    if (previous === record) return;
    for (const group of this.groupsOf(previous)) {
      group.records.delete(key);
      group.list = undefined;
    }
    this.records.delete(key);
    if (!record) return;
    this.records.set(key, record);
    for (const group of this.groupsOf(record)) {
      group.records.set(key, record);
      group.list = undefined;
    }
  }

  /** Merges a record in, and returns whether that changed anything. */
  merge(record: StoredRecord): boolean {
    const key = keyOf(record);
    const previous = this.records.get(key);
    this.set(key, merge(previous, record));
    return this.records.get(key) !== previous;
  }

  clear(): void {
    this.records.clear();
    this.groups.clear();
  }

  beginRead(unwrittenKeys: Iterable<string>): void {
    this.changedDuringRead = new Set(unwrittenKeys);
  }

  /** Takes what was read under `keys` (by default, all) without undoing a change made meanwhile. */
  finishRead(found: readonly StoredRecord[], keys: Iterable<string> = this.records.keys()): void {
    const changed = this.changedDuringRead;
    this.changedDuringRead = undefined;
    const missing = new Set(keys);
    for (const record of found) {
      const key = keyOf(record);
      missing.delete(key);
      if (!changed?.has(key)) this.set(key, record);
      // A changed key with no record has been removed, and stays removed.
      else if (this.records.has(key)) this.merge(record);
    }
    for (const key of missing) {
      if (!changed?.has(key)) this.set(key, undefined);
    }
  }

  private list(name: string): readonly StoredRecord[] {
    const group = this.group(name);
    return (group.list ??= [...group.records.values()]);
  }

  private groupsOf(record: StoredRecord | undefined): Group[] {
    if (!record) return [];
    const names = record.kind === 'run' ? ['run', `run/${record.game}`] : [record.kind];
    return names.map((name) => this.group(name));
  }

  private group(name: string): Group {
    const group = this.groups.get(name) ?? { records: new Map() };
    this.groups.set(name, group);
    return group;
  }
}

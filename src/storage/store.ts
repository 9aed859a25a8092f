import type { Database } from './database';
import { merge } from './merge';
import { keyOf, type Kind, type RecordOf, type StoredRecord } from './records';

type Health = 'fine' | 'full' | 'unavailable';

const RETRY_MS = 5000;

/**
 * Every record, in memory, so that screens read at once and play never waits on a disk. Changes
 * are written behind; what cannot be written stays pending until storage returns.
 */
export class Store {
  health: Health = 'fine';
  /** False until a read has succeeded: a failed read is never "no data". */
  hasLoaded = false;
  /** Records set aside since the app opened. */
  damagedCount = 0;
  newerCount = 0;
  /** Goes up with every change. */
  revision = 0;

  private records = new Map<string, StoredRecord>();
  private readonly pending = new Map<string, StoredRecord | undefined>();
  private readonly listeners = new Set<() => void>();
  private readsAsked = 1;
  private readsDone = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingSync: Promise<void> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly database: Database) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get hasUnsaved(): boolean {
    return this.pending.size > 0;
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    return this.records.get(keyOf({ kind, id })) as RecordOf<K> | undefined;
  }

  all<K extends Kind>(kind: K): RecordOf<K>[] {
    return [...this.records.values()].filter((record) => record.kind === kind) as RecordOf<K>[];
  }

  /** A change made here. It is dated after the copy that it replaces, whatever the clock says. */
  save(record: StoredRecord): void {
    const savedAt = Math.max(record.savedAt, (this.records.get(keyOf(record))?.savedAt ?? 0) + 1);
    this.absorb([{ ...record, savedAt }]);
  }

  /** Merges records from anywhere, and counts those that were news. */
  absorb(records: readonly StoredRecord[]): number {
    let news = 0;
    for (const record of records) {
      const key = keyOf(record);
      const held = this.records.get(key);
      if (merge(held, record) === held) continue;
      this.records.set(key, record);
      this.pending.set(key, record);
      news++;
    }
    this.changed();
    void this.sync();
    return news;
  }

  remove(record: StoredRecord): void {
    this.records.delete(keyOf(record));
    this.pending.set(keyOf(record), undefined);
    this.changed();
    void this.sync();
  }

  /** Reads storage again, to see what other tabs have done. */
  load(): Promise<void> {
    this.readsAsked++;
    return this.sync();
  }

  /** Rejects, having erased nothing, when storage does not answer. */
  erase(): Promise<void> {
    return this.enqueue(async () => {
      await this.database.erase();
      this.records.clear();
      this.pending.clear();
      this.damagedCount = this.newerCount = 0;
      this.changed();
    });
  }

  /** Settles once what is pending has been tried; `health` then tells how it went. */
  sync(): Promise<void> {
    return (this.waitingSync ??= this.enqueue(async () => {
      this.waitingSync = undefined;
      clearTimeout(this.retryTimer);
      const before = this.health;
      try {
        if (this.readsDone < this.readsAsked) await this.read();
        if (this.hasUnsaved) await this.write();
        this.health = 'fine';
      } catch (error) {
        // An aborted transaction can reject with null.
        const isFull = (error as Error | null)?.name === 'QuotaExceededError';
        this.health = isFull ? 'full' : 'unavailable';
        this.retryTimer = setTimeout(() => void this.sync(), RETRY_MS);
      }
      if (this.health !== before) this.changed();
    }));
  }

  /** One job at a time: a read that overlapped a write could bring back what it replaced. */
  private enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }

  private async read(): Promise<void> {
    const asked = this.readsAsked;
    const { records, damagedCount, newerCount } = await this.database.read();
    this.records = new Map(records.map((record) => [keyOf(record), record]));
    for (const [key, record] of this.pending) {
      if (record) this.records.set(key, merge(this.records.get(key), record));
      else this.records.delete(key);
    }
    this.damagedCount = Math.max(this.damagedCount, damagedCount);
    this.newerCount = newerCount;
    this.readsDone = asked;
    this.hasLoaded = true;
    this.changed();
  }

  private async write(): Promise<void> {
    const changes = new Map(this.pending);
    await this.database.write(changes);
    for (const [key, record] of changes) {
      if (this.pending.get(key) === record) this.pending.delete(key);
    }
  }

  private changed(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}

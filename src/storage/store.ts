import { firstSuspendedRuns } from './career';
import { openDatabase, type Changes, type Database } from './database';
import { Journal } from './journal';
import { dateAfter, merge, mergeAll } from './merge';
import { RecordCache } from './record-cache';
import { keyOf, type Kind, type RecordOf, type RunRecord, type StoredRecord } from './records';
import { ReloadGuard } from './reload-guard';
import { RetryingJob } from './retrying-job';
import { openTabSignal, type TabMessage, type TabSignal } from './tab-signal';

type Health = 'fine' | 'full' | 'unavailable';

/** The most records that one transaction of an import writes, or one read asks for by key. */
export const BATCH_LENGTH = 500;
const FAILURES_BEFORE_RELOAD = 2;

/**
 * Every record, in memory, so that screens read at once and play never waits on a disk. Changes
 * are written behind; what cannot be written stays pending, and in the journal, until it can.
 */
export class Store {
  health: Health = 'fine';
  /** False until a read has succeeded: a failed read is never "no data". */
  hasLoaded = false;
  /** Everything pending is in the journal. */
  isReloadSafe = true;
  /** Storage has stopped answering, and a reload is safe and untried. Call `noteReload` first. */
  needsReload = false;
  /** Records set aside since the app opened. */
  damagedCount = 0;
  newerCount = 0;
  /** Goes up with every change. */
  revision = 0;

  private readonly cache = new RecordCache();
  private readonly pending = new Map<string, StoredRecord | undefined>();
  private readonly listeners = new Set<() => void>();
  /** The keys whose copy in memory may be behind the database. */
  private stale: Set<string> | 'all' = 'all';
  /** Lets a read or an import see that an erase has overtaken it. */
  private eraseCount = 0;
  private writeQueue: Promise<unknown> = Promise.resolve();
  // Two jobs, so that a slow or failing read never holds up a save.
  private readonly reader = new RetryingJob(
    () => this.readStale(),
    () => this.updateHealth(),
  );
  private readonly writer = new RetryingJob(
    () => this.writePending(),
    () => this.updateHealth(),
  );

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly reloadGuard: ReloadGuard,
    private readonly tabs: TabSignal | undefined,
  ) {
    tabs?.listen((message) => this.onTabMessage(message));
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get hasUnsaved(): boolean {
    return this.pending.size > 0;
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    return this.cache.get(keyOf({ kind, id })) as RecordOf<K> | undefined;
  }

  /** In no particular order. It is the same array until a record of that kind changes. */
  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    return this.cache.all(kind);
  }

  runsOf(gameId: string): readonly RunRecord[] {
    return this.cache.runsOf(gameId);
  }

  save(record: StoredRecord): void {
    const key = keyOf(record);
    this.stage(new Map([[key, dateAfter(this.cache.get(key), record)]]));
  }

  remove(record: StoredRecord): void {
    this.stage(new Map([[keyOf(record), undefined]]));
  }

  /** Resolves once what is pending has been tried; `health` then tells how it went. */
  sync(): Promise<void> {
    return this.writer.run();
  }

  /** For start-up: replays what earlier pages left in the journal, and reads everything. */
  load(): Promise<void> {
    this.stage(this.journal.recover());
    this.markStale('all');
    return this.reader.run();
  }

  /** For start-up: reads a few records ahead of the rest. If it fails, `load` will say so. */
  async readEarly(names: readonly Pick<StoredRecord, 'kind' | 'id'>[]): Promise<void> {
    const contents = await this.database.read(names.map(keyOf)).catch(() => undefined);
    if (!contents) return;
    this.damagedCount = Math.max(this.damagedCount, contents.damagedCount);
    // The full read, or an erase, has overtaken this one.
    if (this.hasLoaded) return;
    for (const record of contents.records) this.cache.merge(record);
    this.notify();
  }

  /** Reads what other tabs have changed, if anything. With no signal from them, it reads all. */
  catchUp(): Promise<void> {
    if (!this.tabs) this.markStale('all');
    return this.reader.run();
  }

  export(): StoredRecord[] {
    return [...this.all('setting'), ...this.all('level'), ...this.all('run')];
  }

  /** Resolves with the number of new items once all are stored. A rejection may leave some stored. */
  async import(records: readonly StoredRecord[]): Promise<number> {
    const { eraseCount } = this;
    await Promise.all([this.catchUp(), this.sync()]);
    if (!this.hasLoaded) throw this.reader.lastError;
    const isNew = (record: StoredRecord): boolean => {
      const known = this.cache.get(keyOf(record));
      return merge(known, record) !== known;
    };
    const merged = mergeAll(records);
    const added = new Set(merged.filter(isNew));
    const unstored = merged.filter(
      (record) => added.has(record) || this.pending.has(keyOf(record)),
    );
    const ownRuns = firstSuspendedRuns(this.all('run'));
    try {
      for (let start = 0; start < unstored.length; start += BATCH_LENGTH) {
        const batch = unstored.slice(start, start + BATCH_LENGTH);
        await this.enqueueWrite(() => this.importBatch(batch, eraseCount));
      }
    } finally {
      this.keepOwnRunsFirst(ownRuns);
      this.notify();
    }
    await this.sync();
    return added.size;
  }

  /** Rejects when storage does not answer. */
  erase(): Promise<void> {
    return this.enqueueWrite(async () => {
      await this.database.erase().catch((error) => this.recheckAndThrow('all', error));
      this.journal.erase();
      this.tabs?.post('erased');
      this.forgetAll();
    });
  }

  noteReload(): void {
    this.reloadGuard.noteReload();
    this.needsReload = false;
  }

  /** Applies changes in memory and to the journal at once, and to the database soon. */
  private stage(changes: Changes): void {
    for (const [key, record] of changes) {
      this.cache.set(key, record && merge(this.cache.get(key), record));
      this.pending.set(key, this.cache.get(key));
    }
    this.writeJournal();
    this.notify();
    void this.sync();
  }

  private writeJournal(): void {
    this.isReloadSafe = this.journal.write(this.pending) || !this.hasUnsaved;
    this.needsReload &&= this.isReloadSafe;
  }

  /** Writes and erases go one at a time, so that none can undo a later one. */
  private enqueueWrite(job: () => Promise<void>): Promise<void> {
    const done = this.writeQueue.then(job);
    this.writeQueue = done.catch(() => {});
    return done;
  }

  private writePending(): Promise<void> {
    return this.enqueueWrite(async () => {
      if (!this.hasUnsaved) return;
      const changes = new Map(this.pending);
      const stored = await this.database.write(changes);
      this.tabs?.post([...changes.keys()]);
      for (const [key, record] of changes) {
        if (this.pending.get(key) === record) this.pending.delete(key);
      }
      this.writeJournal();
      // The database may have merged in another tab's copy. A record removed meanwhile stays so.
      const merged = stored.filter(
        (record) => this.cache.get(keyOf(record)) && this.cache.merge(record),
      );
      if (merged.length > 0) this.notify();
    });
  }

  /** An import bypasses `pending`: it would not fit the journal, and the player still has the file. */
  private async importBatch(batch: readonly StoredRecord[], eraseCount: number): Promise<void> {
    if (this.eraseCount !== eraseCount) throw new Error('Erased during the import');
    const changes = new Map(batch.map((record) => [keyOf(record), record]));
    const keys = [...changes.keys()];
    const stored = await this.database
      .write(changes)
      .catch((error) => this.recheckAndThrow(keys, error));
    this.tabs?.post(keys);
    for (const record of stored) this.cache.merge(record);
  }

  /** The newest suspended run of a mode is offered first, so date this device's own after a backup's. */
  private keepOwnRunsFirst(ownRuns: ReadonlyMap<string, RunRecord>): void {
    for (const [mode, first] of firstSuspendedRuns(this.all('run'))) {
      const id = ownRuns.get(mode)?.id ?? first.id;
      const own = this.get('run', id);
      if (own?.suspended && own !== first) this.save({ ...own, savedAt: first.savedAt + 1 });
    }
  }

  /** A write that timed out may still commit, so read back what it touched. */
  private recheckAndThrow(keys: readonly string[] | 'all', error: unknown): never {
    this.markStale(keys);
    void this.reader.run();
    throw error;
  }

  private onTabMessage(message: TabMessage): void {
    if (message === 'erased') this.forgetAll();
    this.markStale(typeof message === 'string' ? 'all' : message);
  }

  private markStale(keys: readonly string[] | 'all'): void {
    if (keys === 'all' || this.stale === 'all') this.stale = 'all';
    else for (const key of keys) this.stale.add(key);
  }

  private async readStale(): Promise<void> {
    const { stale, eraseCount } = this;
    if (stale !== 'all' && stale.size === 0) return;
    const keys = stale === 'all' || stale.size > BATCH_LENGTH ? undefined : [...stale];
    this.stale = new Set();
    this.cache.beginRead(this.pending.keys());
    const contents = await this.database.read(keys).catch((error) => {
      this.markStale(keys ?? 'all');
      throw error;
    });
    if (this.eraseCount !== eraseCount) return;
    this.cache.finishRead(contents.records, keys);
    this.damagedCount = Math.max(this.damagedCount, contents.damagedCount);
    this.newerCount = Math.max(keys ? this.newerCount : 0, contents.newerCount);
    this.hasLoaded = true;
    this.notify();
  }

  private forgetAll(): void {
    this.eraseCount++;
    this.cache.clear();
    this.pending.clear();
    this.writeJournal();
    this.damagedCount = this.newerCount = 0;
    this.hasLoaded = true;
    this.notify();
  }

  private updateHealth(): void {
    const failureCount = Math.max(this.reader.failureCount, this.writer.failureCount);
    // An aborted transaction can reject with null.
    const isFull = (this.writer.lastError as Error | null)?.name === 'QuotaExceededError';
    const fault = isFull ? 'full' : 'unavailable';
    const health = failureCount === 0 ? 'fine' : fault;
    if (health === 'fine' && this.hasLoaded && !this.hasUnsaved) this.reloadGuard.noteRecovery();
    const hasStopped = health === 'unavailable' && failureCount >= FAILURES_BEFORE_RELOAD;
    const needsReload = hasStopped && this.isReloadSafe && this.reloadGuard.allowsReload();
    if (health === this.health && needsReload === this.needsReload) return;
    this.health = health;
    this.needsReload = needsReload;
    this.notify();
  }

  private notify(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}

export function openStore(): Store {
  const tabs = openTabSignal();
  const journal = new Journal(() => localStorage);
  const store = new Store(openDatabase(), journal, new ReloadGuard(() => sessionStorage), tabs);
  // A message sent while this tab was frozen can arrive after the app's own `catchUp` on focus.
  tabs?.listen(() => {
    if (document.hasFocus()) void store.catchUp();
  });
  return store;
}

import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { merge } from './merge';
import { asDamaged, keyOf, readRecord, type StoredRecord } from './records';

/** What to store under each key; `undefined` deletes. */
export type Changes = ReadonlyMap<string, StoredRecord | undefined>;

export interface Contents {
  records: StoredRecord[];
  /** Records that could not be read, and have now been set aside. */
  damagedCount: number;
  /** Records that a newer version wrote. They are left as they are. */
  newerCount: number;
}

export interface Database {
  /** Reads the given keys, or with none, everything. */
  read(keys?: readonly string[]): Promise<Contents>;
  /** Merges the changes in, all or none. Resolves with what is now stored under their keys. */
  write(changes: Changes): Promise<StoredRecord[]>;
  erase(): Promise<void>;
}

type Entry = [key: IDBValidKey, value: unknown];
type Work<Result> = (store: IDBObjectStore) => Promise<Result>;

const FIRST_TRY_MS = 1500;
const SECOND_TRY_MS = 4000;
const EXTRA_MS_PER_WRITE = 10;
/** Reading in pages keeps each transaction inside its time-out, and lets saves and frames in between. */
const PAGE_LENGTH = 250;

const connect = (): UseStore => createStore('pocket-arcade', 'records');

async function close(connection: UseStore): Promise<void> {
  await connection('readonly', (store) => store.transaction.db.close());
}

function transact<Result>(
  connection: UseStore,
  mode: IDBTransactionMode,
  work: Work<Result>,
  timeoutMs: number,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let hasTimedOut = false;
    // A connection that opens late must do nothing: its write could undo a later removal or erase.
    const result = connection(mode, (store) => (hasTimedOut ? Promise.reject() : work(store)));
    const timer = setTimeout(() => {
      hasTimedOut = true;
      reject(new Error('Storage did not answer'));
    }, timeoutMs);
    result.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Not `promisifyRequest`: it rejects on the first error event, before the cause is known. */
function committed({ transaction }: IDBObjectStore): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** A record under another record's key could never be found, so it counts as damaged. */
function readEntry(key: IDBValidKey, value: unknown): ReturnType<typeof readRecord> {
  const record = readRecord(value);
  return typeof record === 'object' && keyOf(record) !== key ? 'damaged' : record;
}

async function getPage(store: IDBObjectStore, after: IDBValidKey | undefined): Promise<Entry[]> {
  const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range, PAGE_LENGTH)),
    promisifyRequest<unknown[]>(store.getAll(range, PAGE_LENGTH)),
  ]);
  return keys.map((key, index) => [key, values[index]]);
}

async function getEntries(store: IDBObjectStore, keys: readonly string[]): Promise<Entry[]> {
  const values = await Promise.all(keys.map((key) => promisifyRequest<unknown>(store.get(key))));
  return keys
    .map((key, index): Entry => [key, values[index]])
    .filter(([, value]) => value !== undefined);
}

/** idb-keyval's `update` for many keys: each is read, updated and written in one transaction. */
async function updateMany<Key extends IDBValidKey>(
  store: IDBObjectStore,
  keys: Iterable<Key>,
  update: (key: Key, stored: StoredRecord | undefined) => StoredRecord | undefined,
): Promise<StoredRecord[]> {
  const results: StoredRecord[] = [];
  for (const key of keys) {
    const request = store.get(key);
    request.onsuccess = () => {
      const stored = request.result === undefined ? undefined : readEntry(key, request.result);
      if (stored === 'newer') return;
      if (stored === 'damaged') {
        const damaged = asDamaged(request.result);
        store.put(damaged, keyOf(damaged));
      }
      const next = update(key, stored === 'damaged' ? undefined : stored);
      if (!next) store.delete(key);
      else if (next !== stored) store.put(next, key);
      if (next) results.push(next);
    };
  }
  await committed(store);
  return results;
}

export function openDatabase(): Database {
  let connection = connect();

  /** iOS drops connections silently and `open` can hang, so time out and try a new one once. */
  async function attempt<Result>(
    mode: IDBTransactionMode,
    work: Work<Result>,
    extraMs = 0,
  ): Promise<Result> {
    const tried = connection;
    try {
      return await transact(tried, mode, work, FIRST_TRY_MS + extraMs);
    } catch {
      close(tried).catch(() => {});
      // A read and a write can fail together; they then share one new connection.
      if (connection === tried) connection = connect();
      return transact(connection, mode, work, SECOND_TRY_MS + extraMs);
    }
  }

  async function* pages(keys: readonly string[] | undefined): AsyncGenerator<Entry[]> {
    if (keys) return yield attempt('readonly', (store) => getEntries(store, keys));
    let page: Entry[] = [];
    do {
      const after = page.at(-1)?.[0];
      page = await attempt('readonly', (store) => getPage(store, after));
      yield page;
    } while (page.length === PAGE_LENGTH);
  }

  /** Never rejects: with no room to move them they stay where they are, and the rest still load. */
  async function setAside(keys: readonly IDBValidKey[]): Promise<void> {
    const work: Work<unknown> = (store) => updateMany(store, keys, (_, stored) => stored);
    await attempt('readwrite', work, keys.length * EXTRA_MS_PER_WRITE).catch(() => {});
  }

  return {
    async read(keys) {
      const records: StoredRecord[] = [];
      const damagedKeys: IDBValidKey[] = [];
      let newerCount = 0;
      for await (const page of pages(keys)) {
        for (const [key, value] of page) {
          const record = readEntry(key, value);
          if (record === 'damaged') damagedKeys.push(key);
          else if (record === 'newer') newerCount++;
          else records.push(record);
        }
      }
      if (damagedKeys.length > 0) await setAside(damagedKeys);
      return { records, damagedCount: damagedKeys.length, newerCount };
    },
    write(changes) {
      const work: Work<StoredRecord[]> = (store) =>
        updateMany(store, changes.keys(), (key, stored) => {
          const change = changes.get(key);
          return change && merge(stored, change);
        });
      return attempt('readwrite', work, changes.size * EXTRA_MS_PER_WRITE);
    },
    erase: () =>
      attempt('readwrite', (store) => {
        store.clear();
        return committed(store);
      }),
  };
}

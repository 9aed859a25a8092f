import { clear, createStore, entries, type UseStore } from 'idb-keyval';
import { merge } from './merge';
import { asDamaged, keyOf, readRecord, type StoredRecord } from './records';

/** What to store under each key; `undefined` deletes. */
export type Changes = ReadonlyMap<string, StoredRecord | undefined>;

interface Contents {
  records: StoredRecord[];
  /** Records that could not be read, and have now been set aside. */
  damagedCount: number;
  /** Records that a newer version wrote. They are left as they are. */
  newerCount: number;
}

export interface Database {
  read(): Promise<Contents>;
  /** All or nothing. */
  write(changes: Changes): Promise<void>;
  erase(): Promise<void>;
}

const FIRST_TRY_MS = 1500;
const SECOND_TRY_MS = 4000;

const connect = (): UseStore => createStore('pocket-arcade', 'records');

async function close(connection: UseStore): Promise<void> {
  await connection('readonly', (store) => store.transaction.db.close());
}

function withinMs<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer')), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A record under another record's key is as good as lost, so it counts as damaged. */
function readEntry(key: IDBValidKey, value: unknown): ReturnType<typeof readRecord> {
  const record = readRecord(value);
  return typeof record === 'object' && keyOf(record) !== key ? 'damaged' : record;
}

/** idb-keyval's `update` for many keys: each is read, merged and written in one transaction. */
function updateMany(
  connection: UseStore,
  keys: Iterable<IDBValidKey>,
  updater: (key: IDBValidKey, held: StoredRecord | undefined) => StoredRecord | undefined,
): Promise<void> {
  return connection('readwrite', (store) => {
    for (const key of keys) {
      const request = store.get(key);
      request.onsuccess = () => {
        const held = request.result === undefined ? undefined : readEntry(key, request.result);
        if (held === 'newer') return;
        if (held === 'damaged') {
          const aside = asDamaged(request.result);
          store.put(aside, keyOf(aside));
        }
        const next = updater(key, held === 'damaged' ? undefined : held);
        if (!next) store.delete(key);
        else if (next !== held) store.put(next, key);
      };
    }
    // Not `promisifyRequest`: it rejects on the first error event, before the cause is known.
    return new Promise<void>((resolve, reject) => {
      store.transaction.oncomplete = () => resolve();
      store.transaction.onabort = () => reject(store.transaction.error);
    });
  });
}

export function openDatabase(): Database {
  let connection = connect();

  /** iOS drops connections without a word and `open` can hang, so try twice, against a clock. */
  async function attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await withinMs(FIRST_TRY_MS, work());
    } catch {
      close(connection).catch(() => {});
      connection = connect();
      return withinMs(SECOND_TRY_MS, work());
    }
  }

  return {
    async read() {
      const records: StoredRecord[] = [];
      const damagedKeys: IDBValidKey[] = [];
      let newerCount = 0;
      for (const [key, value] of await attempt(() => entries<IDBValidKey, unknown>(connection))) {
        const record = readEntry(key, value);
        if (record === 'damaged') damagedKeys.push(key);
        else if (record === 'newer') newerCount++;
        else records.push(record);
      }
      if (damagedKeys.length > 0) {
        // With no room to move them they stay where they are, and the good ones still load.
        await attempt(() => updateMany(connection, damagedKeys, (_, held) => held)).catch(() => {});
      }
      return { records, damagedCount: damagedKeys.length, newerCount };
    },
    write: (changes) =>
      attempt(() =>
        updateMany(connection, changes.keys(), (key, held) => {
          const offered = changes.get(key as string);
          return offered && merge(held, offered);
        }),
      ),
    erase: () => attempt(() => clear(connection)),
  };
}

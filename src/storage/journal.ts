import * as v from 'valibot';
import type { Changes } from './database';
import { merge } from './merge';
import { keyOf, randomId, readRecord, type StoredRecord } from './records';
import { tryStorage, type GetStorage } from './web-storage';

const PREFIX = 'pocket-arcade/journal/';

const journalSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ saved: v.array(v.unknown()), removed: v.array(v.string()) }),
);

function journalKeys(storage: Storage): string[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return keys.filter((key) => key.startsWith(PREFIX));
}

function serialize(changes: Changes): string {
  const saved = [...changes.values()].filter((record) => record);
  const removed = [...changes.keys()].filter((key) => !changes.get(key));
  return JSON.stringify({ saved, removed });
}

/**
 * A copy, in `localStorage`, of the changes that IndexedDB has not confirmed. When iOS drops
 * IndexedDB only a reload brings it back, and this carries them across. Each page load writes under
 * a key of its own, so tabs cannot overwrite each other.
 */
export class Journal {
  private readonly key = PREFIX + randomId();
  /** The text of other pages' journals, by key, as `recover` found it. */
  private readonly recovered = new Map<string, string | null>();

  constructor(private readonly getStorage: GetStorage) {}

  /** What other pages left unwritten. The next `write` must include it, for it deletes their copy. */
  recover(): Changes {
    const changes = new Map<string, StoredRecord | undefined>();
    tryStorage(this.getStorage, (storage) => {
      for (const key of journalKeys(storage)) {
        const text = storage.getItem(key);
        const journal = v.safeParse(journalSchema, text);
        if (key === this.key || !journal.success) continue;
        const records = journal.output.saved.map(readRecord);
        // Only the newer build that wrote it can replay it whole.
        if (records.includes('newer')) continue;
        for (const record of records) {
          if (typeof record === 'string') continue;
          changes.set(keyOf(record), merge(changes.get(keyOf(record)), record));
        }
        // Journals have no order, so where one saves what another removes, the record is kept.
        for (const removed of journal.output.removed) changes.set(removed, changes.get(removed));
        this.recovered.set(key, text);
      }
    });
    return changes;
  }

  /** Replaces this page's journal, and returns whether that worked. */
  write(changes: Changes): boolean {
    const isWritten = tryStorage(this.getStorage, (storage) => {
      if (changes.size > 0) storage.setItem(this.key, serialize(changes));
      else storage.removeItem(this.key);
      for (const [key, text] of this.recovered) {
        // A tab that is still open may have added to its journal since.
        if (storage.getItem(key) === text) storage.removeItem(key);
      }
      this.recovered.clear();
      return true;
    });
    return isWritten ?? false;
  }

  /** Deletes every page's journal. */
  erase(): void {
    tryStorage(this.getStorage, (storage) => {
      for (const key of journalKeys(storage)) storage.removeItem(key);
    });
  }
}

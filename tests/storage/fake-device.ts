import { Journal } from '../../src/storage/journal';
import { merge } from '../../src/storage/merge';
import { ReloadGuard } from '../../src/storage/reload-guard';
import { Store } from '../../src/storage/store';

export class FakeWebStorage extends Map {
  isFull = false;

  get length() {
    return this.size;
  }
  key = (index) => [...this.keys()][index] ?? null;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, value) {
    if (this.isFull) throw new DOMException('', 'QuotaExceededError');
    this.set(key, value);
  }
}

/** One browser profile: a database and a `localStorage` that its tabs share. */
export class FakeDevice {
  disk = new Map();
  local = new FakeWebStorage();
  session = new FakeWebStorage();
  /** The keys of each read (`undefined` for all) and of each write. */
  reads = [];
  writes = [];
  /** Awaited as a read returns and before a write or erase, to delay or fail it. */
  onRead: () => unknown = () => {};
  onWrite: () => unknown = () => {};
  #listeners = new Set();

  fail(error = new Error('gone')) {
    this.onRead = this.onWrite = () => Promise.reject(error);
  }

  recover() {
    this.onRead = this.onWrite = () => {};
  }

  openTab({ hasSignal = true } = {}) {
    const journal = new Journal(() => this.local);
    const guard = new ReloadGuard(() => this.session);
    return new Store(this.#database(), journal, guard, hasSignal ? this.#signal() : undefined);
  }

  async loadTab() {
    const store = this.openTab();
    await store.load();
    await store.sync();
    return store;
  }

  #signal() {
    let own;
    return {
      listen: (listener) => this.#listeners.add((own = listener)),
      post: (message) =>
        this.#listeners.forEach((listener) => listener === own || listener(message)),
    };
  }

  #database() {
    const stored = (keys) => structuredClone([...keys].flatMap((key) => this.disk.get(key) ?? []));
    return {
      read: async (keys) => {
        this.reads.push(keys);
        const records = stored(keys ?? this.disk.keys());
        await this.onRead();
        return { records, damagedCount: 0, newerCount: 0 };
      },
      write: async (changes) => {
        await this.onWrite();
        this.writes.push([...changes.keys()]);
        for (const [key, record] of changes) {
          if (record) this.disk.set(key, merge(this.disk.get(key), record));
          else this.disk.delete(key);
        }
        return stored(changes.keys());
      },
      erase: async () => {
        await this.onWrite();
        this.disk.clear();
      },
    };
  }
}

/** Makes the device's reads or writes wait until the returned function is called. */
export function hold(device, hook: 'onRead' | 'onWrite') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  device[hook] = () => released;
  return release;
}

export const runIds = (store) =>
  store
    .all('run')
    .map(({ id }) => id)
    .sort();

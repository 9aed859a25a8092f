import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { keyOf, merge } from '../../src/storage/records';
import { Store } from '../../src/storage/store';
import { aRun, aSetting, SUSPENDED } from '../support/records';

let disk, fault, store;

function openStore() {
  const check = () => {
    if (fault !== undefined) throw fault;
  };
  return new Store({
    async read() {
      check();
      return { records: [...disk.values()], damagedCount: 0, newerCount: 0 };
    },
    async write(changes) {
      check();
      for (const [key, record] of changes) {
        if (record) disk.set(key, merge(disk.get(key), record));
        else disk.delete(key);
      }
    },
    async erase() {
      check();
      disk.clear();
    },
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  disk = new Map([[keyOf(aRun()), aRun()]]);
  fault = undefined;
  store = openStore();
});
afterEach(() => vi.useRealTimers());

it.each([
  [new DOMException('', 'QuotaExceededError'), 'full'],
  [new Error('gone'), 'unavailable'],
  [null, 'unavailable'],
])('holds what it cannot write (%s), and writes it when storage returns', async (error, health) => {
  await store.load();
  fault = error;
  store.save(aRun({ id: 'b' }));
  await store.sync();
  expect([store.health, store.all('run').length, disk.size]).toEqual([health, 2, 1]);
  fault = undefined;
  await vi.advanceTimersByTimeAsync(5000);
  expect([store.health, disk.size]).toEqual(['fine', 2]);
});

it('does not take a failed read for no data', async () => {
  fault = new Error('hung');
  await store.load();
  store.save(aRun({ id: 'b' }));
  expect(store.hasLoaded).toBe(false);
  fault = undefined;
  await store.sync();
  expect(store.all('run').map(({ id }) => id)).toEqual(['a', 'b']);
  expect(disk.size).toBe(2);
});

it('lets a change stand though the clock has gone back', async () => {
  store.save(aSetting('theme', 'dark', 5000));
  await store.sync();
  store.save(aSetting('theme', 'light', 1));
  await store.sync();
  expect(disk.get('setting/theme').value).toBe('light');
});

it('keeps what is saved while a write is under way', async () => {
  await store.load();
  store.save(aRun({ id: 'b', ...SUSPENDED }));
  await Promise.resolve();
  store.save(aRun({ id: 'b', score: 500 }));
  await store.load();
  expect(disk.get('run/b')).toMatchObject({ score: 500 });
});

it('counts an import once', async () => {
  await store.load();
  const backup = [aRun(), aRun({ id: 'b' }), aSetting('name', 'Thumbs')];
  expect([store.absorb(backup), store.absorb(backup)]).toEqual([2, 0]);
});

it('sees what another tab has finished, removed or erased', async () => {
  const other = openStore();
  await Promise.all([store.load(), other.load()]);
  other.remove(aRun());
  other.save(aRun({ id: 'b' }));
  await other.sync();
  await store.load();
  expect(store.all('run').map(({ id }) => id)).toEqual(['b']);
  await other.erase();
  await store.load();
  expect(store.all('run')).toEqual([]);
});

it('erases nothing, and says so, when storage does not answer', async () => {
  await store.load();
  fault = new Error('gone');
  await expect(store.erase()).rejects.toThrow('gone');
  expect(store.all('run')).toHaveLength(1);
});

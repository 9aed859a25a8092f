import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { FORMAT } from '../../src/storage/records';
import { RETRY_MS } from '../../src/storage/retrying-job';
import { aRun } from '../support/records';
import { FakeDevice, hold, runIds } from './fake-device';

let device, store;

/** The old page's retries die with it. */
function reload() {
  vi.clearAllTimers();
  return device.loadTab();
}

async function saveDuringOutage(tab, id, error?) {
  device.fail(error);
  tab.save(aRun({ id }));
  await vi.advanceTimersByTimeAsync(RETRY_MS);
}

beforeEach(async () => {
  vi.useFakeTimers();
  device = new FakeDevice();
  device.disk.set('run/a', aRun());
  store = await device.loadTab();
});
afterEach(() => vi.useRealTimers());

it('carries saves and removals across reloads, and clears itself once they are stored', async () => {
  await saveDuringOutage(store, 'b');
  store.remove(aRun());
  await store.sync();
  await saveDuringOutage(await reload(), 'c');
  expect(device.local.size).toBe(1);
  device.recover();
  expect(runIds(await reload())).toEqual(['b', 'c']);
  expect([[...device.disk.keys()], device.local.size]).toEqual([['run/b', 'run/c'], 0]);
});

it('holds a change whose write hangs, before any time-out', async () => {
  hold(device, 'onWrite');
  store.save(aRun({ id: 'b' }));
  await vi.advanceTimersByTimeAsync(0);
  device.recover();
  expect(runIds(await reload())).toEqual(['a', 'b']);
});

it("keeps two tabs' changes apart", async () => {
  const other = await device.loadTab();
  await saveDuringOutage(store, 'b');
  await saveDuringOutage(other, 'c');
  device.recover();
  expect(runIds(await reload())).toEqual(['a', 'b', 'c']);
});

it('keeps an earlier journal that it has no room to copy', async () => {
  await saveDuringOutage(store, 'b');
  device.local.isFull = true;
  await reload();
  device.recover();
  expect([runIds(await reload()), device.local.size]).toEqual([['a', 'b'], 0]);
});

it("leaves alone a newer build's journal and an unreadable one, until an erase", async () => {
  const newer = JSON.stringify({ saved: [{ format: FORMAT + 1 }], removed: ['run/a'] });
  device.local.set('pocket-arcade/journal/newer', newer).set('pocket-arcade/journal/cut', '{"sa');
  device.local.set('another-app', 'x');
  store = await reload();
  expect([runIds(store), device.local.size]).toEqual([['a'], 3]);
  await store.erase();
  expect([...device.local.keys()]).toEqual(['another-app']);
});

it.each([
  ['absent', () => (device.local = undefined)],
  ['full', () => (device.local.isFull = true)],
])('saves with localStorage %s, but calls no reload safe while changes wait', async (_, spoil) => {
  spoil();
  store = await reload();
  await saveDuringOutage(store, 'b');
  expect([store.isReloadSafe, store.needsReload]).toEqual([false, false]);
  device.recover();
  await store.sync();
  expect([store.isReloadSafe, device.disk.size]).toEqual([true, 2]);
});

it('asks for one reload in each outage, and only after retrying', async () => {
  device.fail();
  store.save(aRun({ id: 'b' }));
  await store.sync();
  expect(store.needsReload).toBe(false);
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(store.needsReload).toBe(true);
  store.noteReload();

  // Reads that work again are no recovery while writes still fail.
  device.onRead = () => {};
  store = await reload();
  await vi.advanceTimersByTimeAsync(RETRY_MS * 3);
  expect([store.health, store.needsReload]).toEqual(['unavailable', false]);

  device.recover();
  await store.sync();
  await saveDuringOutage(store, 'c');
  expect(store.needsReload).toBe(true);
});

it('asks for no reload when the disk is full', async () => {
  await saveDuringOutage(store, 'b', new DOMException('', 'QuotaExceededError'));
  expect([store.health, store.needsReload]).toEqual(['full', false]);
});

it('asks for no reload that it could not remember', async () => {
  device.session.isFull = true;
  await saveDuringOutage(store, 'b');
  expect([store.isReloadSafe, store.needsReload]).toEqual([true, false]);
});

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { firstSuspendedRuns } from '../../src/storage/career';
import { asDamaged } from '../../src/storage/records';
import { RETRY_MS } from '../../src/storage/retrying-job';
import { BATCH_LENGTH } from '../../src/storage/store';
import { aRun, aSetting, SUSPENDED } from '../support/records';
import { FakeDevice, hold, runIds } from './fake-device';

let device, store;
const settle = () => vi.advanceTimersByTimeAsync(0);

beforeEach(async () => {
  vi.useFakeTimers();
  device = new FakeDevice();
  device.disk.set('run/a', aRun());
  store = await device.loadTab();
  device.reads = [];
});
afterEach(() => vi.useRealTimers());

describe('saving', () => {
  it.each([
    [new DOMException('', 'QuotaExceededError'), 'full'],
    [new Error('gone'), 'unavailable'],
    [null, 'unavailable'],
  ])('holds what it cannot write (%s) until storage returns', async (error, health) => {
    device.fail(error);
    store.save(aRun({ id: 'b' }));
    await store.sync();
    expect([store.health, runIds(store), device.disk.size]).toEqual([health, ['a', 'b'], 1]);
    device.recover();
    await vi.advanceTimersByTimeAsync(RETRY_MS);
    expect([store.health, store.hasUnsaved, device.disk.size]).toEqual(['fine', false, 2]);
  });

  it('lets a change stand though the clock has gone back', async () => {
    store.save(aSetting('theme', 'light', 5000));
    await store.sync();
    store.save(aSetting('theme', 'dark', 1));
    await store.sync();
    expect(device.disk.get('setting/theme').value).toBe('dark');
  });

  it('keeps what is saved or removed while a write is under way', async () => {
    const release = hold(device, 'onWrite');
    store.save(aRun({ id: 'b', ...SUSPENDED }));
    store.save(aRun({ id: 'c' }));
    await settle();
    store.save(aRun({ id: 'b', score: 500 }));
    store.remove(aRun({ id: 'c' }));
    release();
    await store.sync();
    expect([device.disk.get('run/b').score, device.disk.has('run/c')]).toEqual([500, false]);
    expect(runIds(store)).toEqual(['a', 'b']);
  });

  it('renames a score from a copy that is behind, and keeps its date', () => {
    store.save(aRun({ score: 40, ticks: 60, name: 'Thumbs' }));
    expect(store.get('run', 'a')).toMatchObject({ name: 'Thumbs', score: 100, savedAt: 1000 });
  });

  it('builds a list again only when one of its records changes', () => {
    const [pong, settings] = [store.runsOf('pong'), store.all('setting')];
    store.save(aRun({ id: 'b', game: 'other' }));
    expect(store.runsOf('pong')).toBe(pong);
    expect(store.all('setting')).toBe(settings);
    store.save(aRun({ score: 500 }));
    expect([pong[0].score, store.runsOf('pong')[0].score]).toEqual([100, 500]);
    expect(runIds(store)).toEqual(['a', 'b']);
  });
});

describe('reading', () => {
  it('saves while reads fail, and does not take a failed read for no data', async () => {
    device.onRead = () => Promise.reject(new Error('hung'));
    store = await device.loadTab();
    store.save(aRun({ id: 'b' }));
    await store.sync();
    expect([store.hasLoaded, store.health, device.disk.size]).toEqual([false, 'unavailable', 2]);
    device.recover();
    await vi.advanceTimersByTimeAsync(RETRY_MS);
    expect([store.hasLoaded, store.health, runIds(store)]).toEqual([true, 'fine', ['a', 'b']]);
  });

  it('saves during a slow read, which then undoes nothing', async () => {
    device.disk.set('run/b', aRun({ id: 'b' }));
    const release = hold(device, 'onRead');
    const loading = store.load();
    await settle();
    store.save(aRun({ score: 500 }));
    store.remove(aRun({ id: 'b' }));
    store.save(aRun({ id: 'c' }));
    await store.sync();
    expect([...device.disk.keys()]).toEqual(['run/a', 'run/c']);
    release();
    await loading;
    expect([runIds(store), store.get('run', 'a').score]).toEqual([['a', 'c'], 500]);
  });

  it('brings nothing back from a read that an erase overtook', async () => {
    const release = hold(device, 'onRead');
    const loading = store.load();
    await settle();
    await store.erase();
    release();
    await loading;
    expect(runIds(store)).toEqual([]);
  });

  it('reads only what another tab has changed, and only once', async () => {
    const other = await device.loadTab();
    device.reads = [];
    store.save(aRun({ id: 'own' }));
    await store.sync();
    await store.catchUp();
    expect(device.reads).toEqual([]);
    other.remove(aRun());
    other.save(aRun({ id: 'b' }));
    await other.sync();
    await Promise.all([store.catchUp(), store.catchUp()]);
    await store.catchUp();
    expect([runIds(store), device.reads]).toEqual([['b', 'own'], [['run/a', 'run/b']]]);
  });

  it('still catches up where tabs cannot signal', async () => {
    const deaf = device.openTab({ hasSignal: false });
    await deaf.load();
    store.save(aRun({ id: 'b' }));
    await store.sync();
    await deaf.catchUp();
    expect(runIds(deaf)).toEqual(['a', 'b']);
  });
});

describe('reading early', () => {
  const THEME = [{ kind: 'setting', id: 'theme' }];

  beforeEach(() => {
    device.disk.set('setting/theme', aSetting('theme', 'light'));
    store = device.openTab();
  });

  it('shows the named records alone, and does not count as loaded', async () => {
    const listener = vi.fn();
    store.subscribe(listener);
    await store.readEarly(THEME);
    expect(store.get('setting', 'theme').value).toBe('light');
    expect([runIds(store), store.hasLoaded]).toEqual([[], false]);
    expect(listener).toHaveBeenCalledOnce();
  });

  it('undoes no change that was made while it read', async () => {
    const reading = store.readEarly(THEME);
    store.save(aSetting('theme', 'dark', 2000));
    await reading;
    expect(store.get('setting', 'theme').value).toBe('dark');
  });

  it('brings nothing back after an erase', async () => {
    const release = hold(device, 'onRead');
    const reading = store.readEarly(THEME);
    await store.erase();
    release();
    await reading;
    expect(store.all('setting')).toEqual([]);
  });

  it('leaves a failure for the full read to report', async () => {
    device.fail();
    await store.readEarly(THEME);
    expect(store.health).toBe('fine');
    await store.load();
    expect(store.health).toBe('unavailable');
  });
});

describe('erasing', () => {
  it('reaches other tabs, and what they had pending', async () => {
    const other = await device.loadTab();
    device.fail();
    other.save(aRun({ id: 'b' }));
    await other.sync();
    device.recover();
    await store.erase();
    await vi.advanceTimersByTimeAsync(RETRY_MS);
    expect([runIds(other), device.disk.size]).toEqual([[], 0]);
  });

  it('erases nothing, and says so, when storage does not answer', async () => {
    device.fail();
    await expect(store.erase()).rejects.toThrow('gone');
    expect(runIds(store)).toEqual(['a']);
  });
});

describe('importing', () => {
  const many = Array.from({ length: BATCH_LENGTH * 2 + 1 }, (_, id) => aRun({ id: `r${id}` }));

  it('counts new items once, and only when they are stored', async () => {
    const backup = [aRun(), aRun({ id: 'b' }), aSetting('name', 'Thumbs')];
    const release = hold(device, 'onWrite');
    const onCount = vi.fn();
    void store.import(backup).then(onCount);
    await settle();
    expect(onCount).not.toHaveBeenCalled();
    release();
    await settle();
    expect([onCount.mock.calls, device.disk.size]).toEqual([[[2]], 3]);
    expect(await store.import(backup)).toBe(0);
  });

  it('writes each record once, in batches that a save can pass between', async () => {
    device.onWrite = vi.fn().mockImplementationOnce(() => store.save(aRun({ id: 'b' })));
    expect(await store.import(many)).toBe(many.length);
    expect(device.writes.map((keys) => keys.length)).toEqual([BATCH_LENGTH, 1, BATCH_LENGTH, 1]);
    expect(device.writes[1]).toEqual(['run/b']);
  });

  it('rejects when a batch fails, shows only what is stored, and can be finished later', async () => {
    device.onWrite = () => device.writes.length > 0 && Promise.reject(new Error('gone'));
    await expect(store.import(many)).rejects.toThrow('gone');
    expect([store.all('run').length, device.disk.size]).toEqual([
      BATCH_LENGTH + 1,
      BATCH_LENGTH + 1,
    ]);
    device.recover();
    expect(await store.import(many)).toBe(BATCH_LENGTH + 1);
  });

  it('does not call a record stored that is only in memory', async () => {
    device.fail();
    store.save(aRun({ id: 'b' }));
    await expect(store.import([aRun({ id: 'b' })])).rejects.toThrow('gone');
  });

  it('stops at an erase', async () => {
    device.onWrite = vi.fn().mockImplementationOnce(() => void store.erase());
    await expect(store.import(many)).rejects.toThrow('Erased');
    expect([runIds(store), device.disk.size]).toEqual([[], 0]);
  });

  it("puts a backup's unfinished run behind this device's own", async () => {
    store.save(aRun({ id: 'own', ...SUSPENDED }));
    await store.import([aRun({ id: 'theirs', savedAt: 9000, ...SUSPENDED })]);
    const reloaded = await device.loadTab();
    expect(firstSuspendedRuns(reloaded.all('run')).get('pong/ladder').id).toBe('own');
    expect(reloaded.get('run', 'theirs')).toMatchObject(SUSPENDED);
  });

  it('exports all but what is damaged', () => {
    store.save(asDamaged('junk'));
    store.save(aSetting('theme', 'dark'));
    expect(store.export()).toEqual([aSetting('theme', 'dark'), aRun()]);
  });
});

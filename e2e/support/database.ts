// The app's IndexedDB, reached directly, as another version or a failing disk would.
import { expect, type Page } from '@playwright/test';

/** Puts the given entries in, then returns every entry. */
function exchange(page: Page, entries: [string, unknown][]) {
  return page.evaluate(async (additions) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('pocket-arcade');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    const database = await done(opening);
    const transaction = database.transaction(
      'records',
      additions.length > 0 ? 'readwrite' : 'readonly',
    );
    const store = transaction.objectStore('records');
    for (const [key, value] of additions) store.put(value, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
  }, entries);
}

export const readDatabase = (page: Page) => exchange(page, []);
export const putEntries = (page: Page, entries: Record<string, unknown>) =>
  exchange(page, Object.entries(entries));
export const putRecords = (page: Page, records) =>
  exchange(
    page,
    records.map((record) => [`${record.kind}/${record.id}`, record]),
  );

export async function storedRuns(page: Page) {
  return Object.values(await readDatabase(page)).filter((record) => record?.kind === 'run');
}

/** Waits until storage holds a run that is suspended at that tick, and returns it. */
export async function suspendedAt(page: Page, tick: number) {
  const find = async () =>
    (await storedRuns(page)).find(({ suspended, ticks }) => suspended && ticks === tick);
  await expect.poll(find).toBeDefined();
  return find();
}

/** Waits until storage holds just these runs, in any order. */
export async function expectRuns(page: Page, runs: { score: number; isFinished: boolean }[]) {
  const inOrder = (list) =>
    list.toSorted((a, b) => a.score - b.score || a.isFinished - b.isFinished);
  const stored = async () =>
    (await storedRuns(page)).map(({ score, suspended }) => ({ score, isFinished: !suspended }));
  await expect.poll(async () => inOrder(await stored())).toEqual(inOrder(runs));
}

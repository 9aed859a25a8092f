// Storage that is damaged, newer, full, missing, hung or disconnected.
import { aRun } from '../tests/support/records';
import { expectRuns, putEntries, putRecords, readDatabase } from './support/database';
import { expect, test } from './support/test';

const RUN = '#/breakout/campaign?seed=7';

test('damaged records are set aside whole, newer ones left alone, and the rest loads', async ({
  arcade,
}) => {
  const { page } = arcade;
  const broken = { ...aRun({ id: 'b' }), score: 'lots' };
  const newer = { format: 2, value: 'sepia' };
  await arcade.open();
  await putEntries(page, {
    'run/a': aRun({ score: 4321 }),
    'run/b': broken,
    'setting/name': null,
    'setting/theme': newer,
  });

  await arcade.open('#/pong');
  await arcade.setHidden(false);
  await expect(page.getByText('2 damaged records set aside')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/4,321/]);
  await arcade.open('#/settings');
  await expect(page.getByText('1 record from a newer version left untouched')).toBeVisible();
  await arcade.tap('Dismiss');
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.getByRole('textbox', { name: 'Name on scores' }).fill('Thumbs');
  await expect.poll(async () => (await readDatabase(page))['setting/name']?.value).toBe('Thumbs');

  const stored = await readDatabase(page);
  expect(stored['setting/theme']).toEqual(newer);
  const setAside = Object.values(stored).filter(({ kind }) => kind === 'damaged');
  expect(new Set(setAside.map(({ value }) => value))).toEqual(new Set([broken, null]));
});

test('with the quota full the game plays, says so, and writes when there is room', async ({
  arcade,
}) => {
  const origin = new URL(arcade.url).origin;
  await arcade.page.route('**/sw.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await arcade.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await arcade.open(RUN);
  const { score } = await arcade.playByTouch();
  await expect(arcade.page.getByText('Storage is full')).toBeVisible();
  await arcade.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(arcade.page.getByText('Storage is full')).toBeHidden({ timeout: 60_000 });
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
});

/** Each replaces part of IndexedDB in the page, and leaves `window.mend` to undo that. */
const FAULTS = {
  missing: () => {
    const real = indexedDB;
    Object.defineProperty(window, 'indexedDB', { value: undefined, configurable: true });
    window.mend = () => Object.defineProperty(window, 'indexedDB', { value: real });
  },
  hung: () => {
    indexedDB.open = () => ({});
    window.mend = () => delete indexedDB.open;
  },
  'aborting every write': () => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    window.mend = () => (IDBObjectStore.prototype.put = put);
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name} the game plays, says so, and loses nothing old or new`, async ({
    arcade,
  }) => {
    const { page } = arcade;
    await arcade.open();
    await putRecords(page, [aRun({ score: 1 })]);
    await page.addInitScript(fault);
    await arcade.open(RUN);
    const { score } = await arcade.playByTouch();
    await expect(page.getByText('Storage is not answering')).toBeVisible();
    await expect(page.getByRole('listitem')).toHaveCount(1);
    await page.evaluate(() => void window.mend());
    await expect(page.getByText('Storage is not answering')).toBeHidden();
    await expectRuns(page, [
      { score: 1, isFinished: true },
      { score, isFinished: true },
    ]);
  });
}

test('a connection that drops without a word is opened again', async ({ arcade }) => {
  const { page } = arcade;
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => (window.opening = open(name));
  });
  await arcade.open(RUN);
  await page.evaluate(() => window.opening.result.close());
  const { score } = await arcade.playByTouch();
  await expectRuns(page, [{ score, isFinished: true }]);
  await expect(page.getByText('Storage is')).toHaveCount(0);
});

test('it asks to keep its storage after the first score, and not before', async ({ arcade }) => {
  await arcade.page.addInitScript(
    () => isSecureContext && (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  await arcade.open(RUN);
  await arcade.playByTouch(6);
  expect(await arcade.page.evaluate(() => window.hasAsked)).toBeUndefined();
  await arcade.endRun();
  expect(await arcade.page.evaluate(() => window.hasAsked)).toBe(true);
});

test('painting before storage has answered does not replace the level that was there', async ({
  arcade,
}) => {
  const { page } = arcade;
  const level = {
    format: 1,
    kind: 'level',
    id: 'mine',
    savedAt: 1,
    game: 'breakout',
    name: 'Old',
    cells: 'r'.repeat(132),
  };
  await arcade.open();
  await putRecords(page, [level]);
  await page.addInitScript(FAULTS.missing);
  await arcade.open('#/breakout/editor?level=mine');
  await page.getByRole('application').tap();
  await page.evaluate(() => void window.mend());
  await expect.poll(async () => Object.keys(await readDatabase(page))).toHaveLength(2);
  expect((await readDatabase(page))['level/mine']).toEqual(level);
});

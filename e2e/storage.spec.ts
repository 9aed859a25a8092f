// Storage that is damaged, newer, full, missing, hung or disconnected.
import type { Arcade } from './support/arcade';
import { expectRuns, putEntries, readDatabase } from './support/database';
import { aRun, expect, test } from './support/test';

const RUN = '#/breakout/campaign?seed=7';

async function finishRun(arcade: Arcade) {
  await arcade.playPast();
  return arcade.endRun();
}

/** Brings storage's time-outs and retries forward, a second at a time, until a check passes. */
const stepUntil = (arcade: Arcade, check: () => Promise<unknown>) =>
  expect(async () => {
    await arcade.stepTimers(1);
    await check();
  }).toPass({ intervals: [20], timeout: 30_000 });

const expectNotice = (arcade: Arcade, words: string, isShown: boolean) =>
  stepUntil(arcade, async () =>
    expect(await arcade.page.locator('.notices').getByText(words).isVisible()).toBe(isShown),
  );

test('damaged records are set aside whole, newer ones left alone, and the rest loads', async ({
  arcade,
}) => {
  const { page } = arcade;
  const broken = { ...aRun({ id: 'b' }), score: 'lots' };
  const newer = { format: 3, value: 'sepia' };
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
  await expect(page.locator('.score-list li')).toHaveText([/4,321/]);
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
  await arcade.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await arcade.open(RUN);
  const { score } = await finishRun(arcade);
  await expect(arcade.page.getByText('Storage is full')).toBeVisible();
  await arcade.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expectNotice(arcade, 'Storage is full', false);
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
    await arcade.openWith([aRun({ score: 1 })], '#/settings');
    await page.addInitScript(fault);
    await arcade.open(RUN);
    const { score } = await finishRun(arcade);
    await expectNotice(arcade, 'Storage is not answering', true);
    await expect(page.locator('.score-list li')).toHaveCount(1);
    await page.evaluate(() => void window.mend());
    await expectNotice(arcade, 'Storage is not answering', false);
    await expectRuns(page, [
      { score: 1, isFinished: true },
      { score, isFinished: true },
    ]);
  });
}

test('a read that keeps failing holds up no save', async ({ arcade }) => {
  await arcade.page.addInitScript(() => {
    const getAll = Reflect.get(IDBObjectStore.prototype, 'getAll');
    // Only the app reads in pages, so the test can still look.
    IDBObjectStore.prototype.getAll = function (range, pageLength) {
      if (pageLength) throw new DOMException('Unreadable', 'UnknownError');
      return getAll.call(this);
    };
  });
  await arcade.open(RUN);
  const { score } = await finishRun(arcade);
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
  await expect(arcade.page.getByText('Storage is not answering')).toBeVisible();
});

test('coming back to the front reads only what another tab has written', async ({
  arcade,
  newTab,
}) => {
  const { page } = arcade;
  await arcade.openWith([aRun()], '#/settings');
  await page.evaluate(() => {
    window.reads = [];
    for (const name of ['get', 'getAll']) {
      const read = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (key, ...rest) {
        window.reads.push(name === 'get' ? key : 'everything');
        return read.call(this, key, ...rest);
      };
    }
  });
  async function comeBack() {
    await arcade.setHidden(true);
    await arcade.setHidden(false);
    await page.evaluate(() => dispatchEvent(new Event('focus')));
  }
  await comeBack();
  const other = await newTab();
  await other.open('#/settings');
  await other.page.getByRole('radio', { name: 'Light' }).check();
  await comeBack();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await comeBack();
  expect(await page.evaluate(() => window.reads)).toEqual(['setting/theme']);
});

/** As on iOS: neither the old connection nor a new one works until the page is loaded again. */
function dropDatabase() {
  IDBDatabase.prototype.transaction = () => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  };
}

test('play after storage is dropped is kept, and the app mends itself by a reload on a menu', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open(RUN);
  await page.evaluate(dropDatabase);
  await page.evaluate(() => (window.isFirstLoad = true));
  const { score } = await finishRun(arcade);
  await expectNotice(arcade, 'scores will be saved', true);
  await arcade.stepTimers(5);
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  const reloaded = page.waitForEvent('load');
  await arcade.tap(page.getByRole('link', { name: 'Home' }));
  await reloaded;
  await expectRuns(page, [{ score, isFinished: true }]);
  await expect(page.getByRole('article').first()).toContainText(`best ${score}`);
  await expect(page.getByText('Storage is')).toHaveCount(0);
});

test('storage that stays broken causes one reload, and a run outlives it', async ({ arcade }) => {
  const { page } = arcade;
  await page.addInitScript(dropDatabase);
  await arcade.open(RUN);
  const { tick } = await arcade.playPast();
  const reloaded = page.waitForEvent('load');
  await arcade.tap('Pause');
  await arcade.tap(page.getByRole('link', { name: 'Home' }));
  await reloaded;
  await page.evaluate(() => (window.isSecondLoad = true));
  await expectNotice(arcade, 'scores will be saved', true);
  for (let retry = 0; retry < 3; retry++) await arcade.stepTimers(5);
  await page.getByRole('link', { name: 'Continue Breakout' }).tap();
  await expect.poll(() => arcade.inspect()).toMatchObject({ phase: 'paused', tick });
  expect(await page.evaluate(() => window.isSecondLoad)).toBe(true);
});

test('a connection that drops without a word is opened again', async ({ arcade }) => {
  const { page } = arcade;
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => (window.opening = open(name));
  });
  await arcade.open(RUN);
  await page.evaluate(() => window.opening.result.close());
  const { score } = await finishRun(arcade);
  await expectRuns(page, [{ score, isFinished: true }]);
  await expect(page.getByText('Storage is')).toHaveCount(0);
});

test('it asks to keep its storage after the first score, and not before', async ({ arcade }) => {
  await arcade.page.addInitScript(
    () => isSecureContext && (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  await arcade.open(RUN);
  await arcade.playPast();
  expect(await arcade.page.evaluate(() => window.hasAsked)).toBeUndefined();
  await arcade.endRun();
  expect(await arcade.page.evaluate(() => window.hasAsked)).toBe(true);
});

test('painting before storage has answered does not replace the level that was there', async ({
  arcade,
}) => {
  const { page } = arcade;
  const level = {
    format: 2,
    kind: 'level',
    id: 'mine',
    savedAt: 1,
    game: 'breakout',
    name: 'Old',
    cells: 'r'.repeat(132),
  };
  await arcade.openWith([level], '#/settings');
  await page.addInitScript(FAULTS.missing);
  await arcade.open('#/breakout/editor?level=mine');
  await page.getByRole('application').tap();
  await page.evaluate(() => void window.mend());
  await stepUntil(arcade, async () =>
    expect(Object.keys(await readDatabase(page))).toHaveLength(2),
  );
  expect((await readDatabase(page))['level/mine']).toEqual(level);
});

import { truncate, writeFile } from 'node:fs/promises';
import { writeBackup } from '../src/storage/backup';
import { aSetting } from '../tests/support/records';
import type { Arcade } from './support/arcade';
import { importFile, saveFile } from './support/backups';
import { putRecords, readDatabase, storedRuns } from './support/database';
import { aRun, expect, test } from './support/test';

const HOSTILE_NAME = '<img src=x onerror=1>';

/** A score, a setting, an own level and a suspended run. */
async function fillProfile(arcade: Arcade) {
  const records = [aRun({ name: HOSTILE_NAME }), aSetting('theme', 'light')];
  await arcade.openWith(records, '#/breakout/editor?level=mine');
  await arcade.page.getByRole('application').tap();
  await arcade.go('#/breakout/campaign?seed=7');
  await arcade.playByTouch(1);
  await arcade.suspend();
  await arcade.go('#/settings');
  return readDatabase(arcade.page);
}

test('a backup file carries everything to a fresh profile, and changes nothing the second time', async ({
  arcade,
  freshProfile,
}) => {
  const original = await fillProfile(arcade);
  const backup = await saveFile(arcade);
  const other = await freshProfile();
  await other.open('#/settings');
  for (const message of ['Imported 4 items.', 'Nothing new']) {
    await importFile(other, backup);
    await expect(other.page.getByText(message)).toBeVisible();
    await expect.poll(() => readDatabase(other.page)).toEqual(original);
  }
  await expect(other.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await other.go('#/pong');
  await expect(other.page.locator('.score-list li')).toContainText(HOSTILE_NAME);
  await other.go('#/breakout/campaign');
  await other.resume();
});

test('backup text that came through a mail program merges with what is there', async ({
  arcade,
  freshProfile,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.openWith([aRun(), aSetting('theme', 'light')], '#/settings');
  const original = await readDatabase(arcade.page);
  await arcade.button('Copy as text').tap();
  await expect(arcade.page.getByText('Backup copied')).toBeVisible();
  const text = await arcade.page.evaluate(() => navigator.clipboard.readText());

  const other = await freshProfile();
  await other.open('#/settings');
  const own = await putRecords(other.page, [aRun({ id: 'own' })]);
  await other.button('Import text').tap();
  await other.page
    .getByRole('textbox', { name: 'Backup text' })
    .fill(`Here it is!\n\n${text.replace(/.{1,40}/g, '> $& \n')}`);
  await other.button('Import').tap();
  await expect.poll(() => readDatabase(other.page)).toEqual({ ...original, ...own });
});

test('a bad file is refused with its cause, and nothing changes', async ({ arcade }, testInfo) => {
  await arcade.openWith([aRun()], '#/settings');
  const original = await readDatabase(arcade.page);
  const backup = await writeBackup([aRun({ id: 'b' })]);
  for (const [file, cause] of [
    [backup.slice(0, 100), 'cut short'],
    ['{"scores":[]}', 'not a Pocket Arcade backup'],
  ]) {
    await importFile(arcade, file);
    await expect(arcade.page.getByText(cause)).toBeVisible();
  }
  const huge = testInfo.outputPath('huge.txt');
  await writeFile(huge, '');
  await truncate(huge, 50 * 2 ** 20 + 1);
  await arcade.page.locator('[type=file]').setInputFiles(huge);
  await expect(arcade.page.getByText('over the 50 MB limit')).toBeVisible();
  expect(await readDatabase(arcade.page)).toEqual(original);
});

test('every whole backup in a note is imported, and a cut one is mentioned', async ({ arcade }) => {
  const [cut, first, second] = await Promise.all(
    ['cut', 'first', 'second'].map((id) => writeBackup([aRun({ id })])),
  );
  await arcade.open('#/settings');
  await importFile(arcade, `May\n${cut.slice(0, 100)}\nJune\n${first}\nJuly\n${second}`);
  await expect(arcade.page.getByText('Imported 2 items')).toBeVisible();
  await expect(arcade.page.getByText('1 other backup in it is cut short')).toBeVisible();
  expect(Object.keys(await readDatabase(arcade.page))).toEqual(['run/first', 'run/second']);
});

test('an import is announced only once it is stored, and is written once', async ({ arcade }) => {
  const { page } = arcade;
  const runs = Array.from({ length: 1200 }, (_, index) => aRun({ id: String(index) }));
  await arcade.open('#/settings');
  // A busy machine must not pass for storage that has stopped answering.
  await arcade.holdTimers();
  await page.evaluate(() => {
    const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    let committed = 0;
    IDBDatabase.prototype.transaction = function (...parameters) {
      const transaction = Object.assign(begin.apply(this, parameters), { puts: 0 });
      transaction.addEventListener('complete', () => (committed += transaction.puts));
      return transaction;
    };
    IDBObjectStore.prototype.put = function (...parameters) {
      this.transaction.puts++;
      return put.apply(this, parameters);
    };
    new MutationObserver(() => {
      if (document.body.textContent.includes('Imported')) window.committedWhenSaid ??= committed;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await importFile(arcade, await writeBackup(runs));
  await expect(page.getByText('Imported 1,200 items')).toBeVisible();
  expect(await page.evaluate(() => window.committedWhenSaid)).toBe(runs.length);
});

test('a run that was ended on one device and played on on another loses nothing', async ({
  arcade,
  freshProfile,
}) => {
  const run = '#/breakout/campaign?seed=7';
  async function carry(from: Arcade, to: Arcade) {
    await from.go('#/settings');
    await to.go('#/settings');
    await importFile(to, await saveFile(from));
    await expect(to.page.getByText(/^Imported 1 item/)).toBeVisible();
  }
  const other = await freshProfile();
  await other.open('#/settings');
  await arcade.open(run);
  const early = await arcade.playPast();
  await carry(arcade, other);
  await other.go(run);
  await other.endRun();

  await arcade.go(run);
  await arcade.resume();
  const late = await arcade.playPast(early.score);
  const record = await arcade.suspend();
  // Stars, as if the thumbs had been good enough to clear a level.
  await arcade.openWith([{ ...record, stats: { ...record.stats, stars1: 3 } }], '#/settings');
  await carry(other, arcade);
  await carry(arcade, other);

  expect(await storedRuns(other.page)).toEqual(await storedRuns(arcade.page));
  await arcade.go('#/breakout');
  await expect(arcade.page.getByRole('radio', { name: /^Level 1,.* 3 stars/ })).toBeEnabled();
  await expect(arcade.page.locator('.score-list li > b:last-child')).toHaveText([
    early.score.toLocaleString('en-GB'),
  ]);
  await arcade.go(run);
  expect(await arcade.inspect()).toMatchObject({ phase: 'paused', score: late.score });
});

test("a backup's unfinished run waits behind this device's own", async ({
  arcade,
  freshProfile,
}) => {
  const other = await freshProfile();
  await other.open('#/breakout/campaign?seed=8');
  const own = await other.playByTouch(1);
  await other.go('#/settings');
  await fillProfile(arcade);
  await importFile(other, await saveFile(arcade));
  await expect(other.page.getByText('Imported 4 items')).toBeVisible();
  await other.go('#/breakout/campaign');
  expect((await other.inspect()).tick).toBe(own.tick);
  await other.endRun();
  await other.tap('Play again');
  await expect.poll(() => other.inspect()).toMatchObject({ phase: 'paused', state: { seed: 7 } });
});

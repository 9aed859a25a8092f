import { readFile } from 'node:fs/promises';
import { aRun, aSetting } from '../tests/support/records';
import type { Arcade } from './support/arcade';
import { putRecords, readDatabase } from './support/database';
import { expect, test } from './support/test';

const HOSTILE_NAME = '<img src=x onerror=1>';

async function fillProfile(arcade: Arcade) {
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.page.getByRole('application').tap();
  await arcade.go('#/breakout/campaign?seed=7');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await arcade.playByTouch(4);
  await arcade.go('#/');
  await putRecords(arcade.page, [aRun({ name: HOSTILE_NAME }), aSetting('theme', 'light')]);
  await arcade.open('#/settings');
  return readDatabase(arcade.page);
}

const importFile = (arcade: Arcade, buffer: Buffer) =>
  arcade.page
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });

async function saveFile(arcade: Arcade) {
  const download = arcade.page.waitForEvent('download');
  await arcade.button('Save file').tap();
  return readFile(await (await download).path());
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
  await expect(other.page.getByRole('listitem')).toContainText(HOSTILE_NAME);
  await other.go('#/breakout/campaign');
  await other.resume();
});

test('backup text that came through a mail program merges with what is there', async ({
  arcade,
  freshProfile,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const original = await fillProfile(arcade);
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

test('a bad file is refused with its cause, and nothing changes', async ({ arcade }) => {
  const original = await fillProfile(arcade);
  const backup = await saveFile(arcade);
  for (const [file, cause] of [
    [backup.subarray(0, 300), 'cut short'],
    [Buffer.from('{"scores":[]}'), 'not a Pocket Arcade backup'],
    [Buffer.alloc(6_000_000), 'over the 5 MB limit'],
  ] as const) {
    await importFile(arcade, file);
    await expect(arcade.page.getByText(cause)).toBeVisible();
  }
  expect(await readDatabase(arcade.page)).toEqual(original);
});

test('erasing asks first', async ({ arcade }) => {
  const original = await fillProfile(arcade);
  await arcade.tap('Erase all data');
  await arcade.tap('Cancel');
  expect(await readDatabase(arcade.page)).toEqual(original);
  await arcade.tap('Erase all data');
  await arcade.tap('Erase all data');
  await expect(arcade.page.getByText('All data erased')).toBeVisible();
  expect(await readDatabase(arcade.page)).toEqual({});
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

// What version 2.0 wrote must open whole, for ever. Every expected value comes from the fixtures.
import { parseFixture, readFixture } from '../tests/support/fixtures';
import { SPARSE_HERTZ } from './support/arcade';
import { importFile } from './support/backups';
import { readDatabase } from './support/database';
import { readProgress } from './support/progress';
import { expect, test } from './support/test';

const DATABASE = parseFixture(2, 'database.json');
const LINKS = parseFixture(2, 'links.json');
const PROGRESS = parseFixture(2, 'progress.json');
const RECORDS = Object.values(DATABASE);

test.use({ timezoneId: 'UTC' });

test('a format 2 backup imports whole, and shows the progress that it did', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.setDate(PROGRESS.date);
  await arcade.open('#/settings');
  await importFile(arcade, readFixture(2, 'backup.txt'));
  await expect(page.getByText(`Imported ${RECORDS.length} items`)).toBeVisible();
  expect(await readDatabase(page)).toEqual(DATABASE);

  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(page.getByRole('radio', { name: 'Fixed' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0.3');
  await expect(page.getByRole('switch', { name: 'Left-handed' })).toBeChecked();
  await arcade.go('#/breakout/editor');
  await expect(page.getByRole('listitem')).toHaveText([/^Level \d/, 'Two bricks']);

  const { rank, ...shown } = await readProgress(arcade);
  expect(PROGRESS).toMatchObject(shown);
  // New goals may raise a rank, and nothing may lower it.
  expect(rank).toBeGreaterThanOrEqual(PROGRESS.rank);
});

test('a format 2 suspended run of every mode opens as it was, and plays on', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.openWith(RECORDS, '#/scores');
  for (const { game, mode, score, ticks } of RECORDS.filter(({ suspended }) => suspended)) {
    await test.step(`${game}/${mode}`, async () => {
      await arcade.go(`#/${game}/${mode}`);
      await arcade.button('Resume').waitFor();
      expect(await arcade.inspect()).toMatchObject({ score, state: { playedTicks: ticks } });
      await page.keyboard.press('Enter');
      const isMoving = ({ state }) => state.playedTicks > ticks;
      await arcade.advance(2.5, SPARSE_HERTZ);
      await arcade.advanceUntil(isMoving, { stepSeconds: 1, mostSeconds: 5 });
    });
  }
  // Each went on as the same record, and none was set aside.
  expect(Object.keys(await readDatabase(page))).toEqual(Object.keys(DATABASE));
});

test('format 2 challenge links and level links open', async ({ arcade }) => {
  const intro = arcade.page.locator('.intro');
  await arcade.open();
  for (const { hash, score } of LINKS.challenges) {
    await arcade.go(hash);
    await expect(intro).toContainText(RegExp(`${score.toLocaleString('en-GB')}.*نور`));
  }
  for (const [id, hash] of Object.entries(LINKS.levels)) {
    const { cells, world } = DATABASE[`level/${id}`];
    await arcade.go(hash);
    await expect
      .poll(async () => (await arcade.inspect())?.state.bricks?.map(Boolean))
      .toEqual(Array.from(cells, (cell) => cell !== '.'));
    if (world) expect(await arcade.inspect()).toMatchObject({ world });
  }
});

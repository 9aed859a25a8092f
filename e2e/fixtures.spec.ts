// What a released build wrote must open whole, for ever. The fixtures are never regenerated.
import { readFileSync } from 'node:fs';
import { putEntries, readDatabase } from './support/database';
import { expect, test } from './support/test';

const fixture = (name: string) =>
  readFileSync(new URL(`../tests/fixtures/format-1/${name}`, import.meta.url));
const DATABASE = JSON.parse(String(fixture('database.json')));
const LINKS = JSON.parse(String(fixture('links.json')));
const SUSPENDED = Object.values(DATABASE).filter((record) => record.suspended);

test('a format 1 database shows all that it holds', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open();
  await putEntries(page, DATABASE);
  await arcade.open('#/breakout');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(page.getByRole('listitem')).toHaveText([/Thumbs ✓.*3,620/]);
  await expect(page.getByRole('radio', { name: 'Level 1, Sunrise, 3 stars' })).toBeEnabled();
  await arcade.go('#/breakout/editor');
  await expect(page.getByRole('link', { name: 'Edit Every brick' })).toBeVisible();
  await arcade.go('#/settings');
  await expect(page.getByRole('radio', { name: 'Fixed' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0.3');
  expect(await readDatabase(page)).toEqual(DATABASE);
});

test('a format 1 suspended run of every mode opens as it was, and plays on', async ({ arcade }) => {
  expect(new Set(SUSPENDED.map(({ game, mode }) => `${game}/${mode}`)).size).toBe(12);
  await arcade.open();
  await putEntries(arcade.page, DATABASE);
  await arcade.open('#/scores');
  for (const { game, mode, ticks, suspended } of SUSPENDED) {
    await arcade.go(`#/${game}/${mode}`);
    expect(await arcade.inspect()).toMatchObject({
      phase: 'paused',
      state: JSON.parse(suspended.state),
    });
    await arcade.resume();
    await arcade.advance(3);
    expect((await arcade.inspect()).tick).toBeGreaterThan(ticks + 120);
  }
});

test('a format 1 backup imports whole', async ({ arcade }) => {
  await arcade.open('#/settings');
  const file = { name: 'backup.txt', mimeType: 'text/plain', buffer: fixture('backup.txt') };
  await arcade.page.locator('[type=file]').setInputFiles(file);
  await expect.poll(() => readDatabase(arcade.page)).toEqual(DATABASE);
});

test('a format 1 level link and challenge link open and play', async ({ arcade }) => {
  const { cells } = Object.values(DATABASE).find(({ kind }) => kind === 'level');
  await arcade.open(LINKS.level);
  const { bricks } = (await arcade.inspect()).state;
  expect(bricks.map((brick) => brick !== null)).toEqual(Array.from(cells, (cell) => cell !== '.'));
  expect(new Set(bricks.map((brick) => brick?.kind)).size).toBe(10);
  expect((await arcade.playByTouch(4)).tick).toBeGreaterThan(0);

  await arcade.open(LINKS.challenge);
  await expect(arcade.page.getByText('Score to beat: 50')).toBeVisible();
  const { tick, state } = await arcade.playByTouch(1);
  expect([Math.abs(tick - 84) <= 1, state.opponent.style]).toEqual([true, 'hard']);
});

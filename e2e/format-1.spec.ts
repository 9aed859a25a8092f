// What version 1.0 wrote must open whole, for ever.
import { parseFixture, readFixture } from '../tests/support/fixtures';
import { SPARSE_HERTZ } from './support/arcade';
import { importFile } from './support/backups';
import { readDatabase } from './support/database';
import { expect, test } from './support/test';

const DATABASE = parseFixture(1, 'database.json');
const LINKS = parseFixture(1, 'links.json');
const RECORDS = Object.values(DATABASE);
const SUSPENDED = RECORDS.filter((record) => record.suspended);

/** Where a format 1 state had got to, as the pause sheet must go on saying it. */
const PLACES = {
  'breakout/campaign': /Level 2\b/,
  'breakout/endless': /Level 1\b/,
  'breakout/daily': /Level 1\b/,
  'breakout/custom': /Custom level/,
  'pong/ladder': /Rival 1\b/,
  'pong/match': /Hard/,
  'pong/versus': /1–2/,
  'pong/daily': /Party.*Cannon/,
  'asteroids/arcade': /Round 1\b/,
  'asteroids/classic': /Round 1\b/,
  'asteroids/coop': /Round 1\b/,
  'asteroids/daily': /Round 1\b/,
};

test('a format 1 database shows all that it holds', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.openWith(RECORDS, '#/breakout');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.getByRole('radio', { name: /^Campaign/ }).check();
  await expect(page.locator('.score-list li')).toHaveText([/Thumbs ✓.*3,620/]);
  await expect(page.getByRole('radio', { name: 'Level 1, Sunrise, 3 stars' })).toBeEnabled();
  await arcade.go('#/breakout/editor');
  await expect(page.getByRole('link', { name: 'Edit Every brick' })).toBeVisible();
  await arcade.go('#/settings');
  await expect(page.getByRole('radio', { name: 'Fixed' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0.3');
  expect(await readDatabase(page)).toEqual(DATABASE);
});

test('a format 1 suspended run of every mode opens as it was, and plays on', async ({ arcade }) => {
  const { page } = arcade;
  expect(new Set(SUSPENDED.map(({ game, mode }) => `${game}/${mode}`))).toEqual(
    new Set(Object.keys(PLACES)),
  );
  await arcade.openWith(RECORDS, '#/scores');
  for (const { game, mode, score, ticks, suspended } of SUSPENDED) {
    await test.step(`${game}/${mode}`, async () => {
      const { lives, points } = JSON.parse(suspended.state);
      await arcade.go(`#/${game}/${mode}`);
      await expect(page.getByRole('dialog', { name: 'Paused' }).locator('header')).toContainText(
        PLACES[`${game}/${mode}`],
      );
      const opened = await arcade.inspect();
      expect(opened).toMatchObject({ phase: 'paused', score, tick: ticks });
      if (points) expect(opened.state.points).toEqual(points);
      else
        await expect(page.locator('.hud-lives')).toHaveAttribute(
          'aria-label',
          RegExp(`^${lives} `),
        );
      await arcade.resume();
      await arcade.advance(2, SPARSE_HERTZ);
      const later = await arcade.inspect();
      expect(later.tick).toBeGreaterThan(ticks + 120);
      expect(later.score).toBeGreaterThanOrEqual(score);
    });
  }
  // Each went on as the same record, and none was set aside.
  expect(Object.keys(await readDatabase(page))).toEqual(Object.keys(DATABASE).sort());
});

test('a format 1 backup imports whole', async ({ arcade }) => {
  await arcade.open('#/settings');
  await importFile(arcade, readFixture(1, 'backup.txt'));
  await expect(arcade.page.getByText(`Imported ${RECORDS.length} items`)).toBeVisible();
  const stored = await readDatabase(arcade.page);
  for (const [key, { format: _, suspended, scoreToBeat, ...kept }] of Object.entries(DATABASE)) {
    expect(stored[key]).toMatchObject({ ...kept, format: 2 });
    expect(stored[key].suspended).toEqual(suspended && { version: 1, state: suspended.state });
    expect(stored[key].challenge?.score).toBe(scoreToBeat);
  }
});

test('a format 1 level link and challenge link open and play', async ({ arcade }) => {
  const { cells } = RECORDS.find(({ kind }) => kind === 'level');
  await arcade.open(LINKS.level);
  const { bricks } = (await arcade.inspect()).state;
  expect(bricks.map((brick) => brick !== null)).toEqual(Array.from(cells, (cell) => cell !== '.'));
  expect(new Set(bricks.map((brick) => brick?.kind)).size).toBe(10);
  expect((await arcade.playByTouch(1)).tick).toBeGreaterThan(0);

  await arcade.go(LINKS.challenge);
  await expect(arcade.page.getByText('Score to beat: 50')).toBeVisible();
  expect(Math.abs((await arcade.playByTouch(1)).tick - 84)).toBeLessThanOrEqual(1);
  expect(await arcade.suspend()).toMatchObject({ seed: 3, options: { level: 'hard' } });
});

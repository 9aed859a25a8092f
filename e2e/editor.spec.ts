import type { Arcade } from './support/arcade';
import { readDatabase } from './support/database';
import { phoneIn } from './support/languages';
import { expect, test } from './support/test';

async function storedCells(arcade: Arcade) {
  return Object.values(await readDatabase(arcade.page)).find(({ kind }) => kind === 'level')?.cells;
}

/** Every cell but the empty ones, which are like the last. */
const paintedCount = async (arcade: Arcade) => {
  const cells = (await storedCells(arcade)) ?? '';
  return cells.replaceAll(cells.at(-1), '').length;
};

/** One quick stroke right across the grid, at a share of its height. */
async function stroke(arcade: Arcade, shareY: number) {
  const { x, y, width, height } = (await arcade.page.getByRole('application').boundingBox())!;
  await arcade.fingers.down(1, { x: x + 5, y: y + height * shareY });
  await arcade.fingers.move(1, { x: x + width - 5, y: y + height * shareY });
  await arcade.advance(0);
  await arcade.fingers.up(1);
}

test('a level goes from painting to a link that plays in a fresh profile', async ({
  arcade,
  freshProfile,
  context,
}) => {
  const { page } = arcade;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.open('#/breakout');
  await page.getByRole('link', { name: 'Level editor' }).tap();
  await page.getByRole('link', { name: 'New level' }).tap();
  await stroke(arcade, 0.2);
  await stroke(arcade, 0.5);
  await expect.poll(() => paintedCount(arcade)).toBe(22);
  await arcade.button('Undo').tap();
  await expect.poll(() => paintedCount(arcade)).toBe(11);
  await page.getByRole('textbox', { name: 'Level name' }).fill('One row');

  await page.getByRole('radio', { name: 'Steel' }).check();

  await arcade.tap('Try it');
  await expect.poll(() => arcade.phase()).toBe('ready');
  const { bricks } = (await arcade.inspect()).state;
  await arcade.playByTouch(1);
  await arcade.tap('Edit level');
  await expect(page.getByRole('textbox', { name: 'Level name' })).toHaveValue('One row');
  await expect(page.getByRole('radio', { name: 'Steel' })).toBeChecked();
  await expect(arcade.button('Undo')).toBeEnabled();
  await arcade.tap('Share');
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  await arcade.tap('Keep');
  await expect(page.getByRole('link', { name: 'Edit One row' })).toBeVisible();

  const friend = await freshProfile();
  await friend.open(link.hash);
  expect(bricks).toBeDefined();
  expect((await friend.inspect()).state.bricks).toEqual(bricks);
  await expect(friend.page.getByText('One row')).toBeVisible();
  await friend.tap('Keep this level');
  await expect.poll(() => storedCells(friend)).toBe(await storedCells(arcade));
  expect(await friend.phase()).toBe('ready');
  await friend.tap('Edit level');
  await expect(friend.page.getByRole('textbox', { name: 'Level name' })).toHaveValue('One row');

  await friend.open(link.hash.slice(0, -3));
  await expect(friend.page.getByRole('main')).toContainText('cut short');
});

test('a level that cannot be cleared is refused with the cause', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.button('Try it').tap();
  await expect(page.getByRole('alert')).toContainText('brick');
  await stroke(arcade, 0.2);
  await page.getByRole('radio', { name: 'Steel' }).check();
  await stroke(arcade, 0.5);
  await arcade.button('Share').tap();
  await expect(page.getByRole('alert')).toContainText(/steel/i);
});

test('the keyboard paints, mirrored, and deleting a level asks first', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.button('Mirror').tap();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter'])
    await page.getByRole('application').press(key);
  await expect.poll(() => paintedCount(arcade)).toBe(2);
  await arcade.button('Keep').tap();
  await arcade.button(/^Delete /).tap();
  await arcade.tap('Cancel');
  expect(await paintedCount(arcade)).toBe(2);
  await arcade.button(/^Delete /).tap();
  await arcade.tap('Delete');
  await expect.poll(() => storedCells(arcade)).toBeUndefined();
});

test('a blank level is not kept, default names differ, and a whole card opens its level', async ({
  arcade,
}) => {
  const { page } = arcade;
  const cards = page.getByRole('listitem');
  async function addLevel() {
    await arcade.tap(page.getByRole('link', { name: 'New level' }));
    await stroke(arcade, 0.2);
    await arcade.tap('Keep');
  }
  await arcade.open('#/breakout/editor');
  await arcade.tap(page.getByRole('link', { name: 'New level' }));
  await page.getByRole('textbox', { name: 'Level name' }).fill('Nothing');
  await arcade.tap('Keep');
  await expect(page.getByRole('alert')).toContainText('nothing to keep');
  await stroke(arcade, 0.2);
  await arcade.tap('Undo');
  await expect(page.getByRole('textbox', { name: 'Level name' })).toHaveValue('Nothing');
  await page.goBack();
  await expect(page.getByText('Paint a level')).toBeVisible();

  await addLevel();
  await addLevel();
  await arcade.tap('Delete Level 1');
  await arcade.tap('Delete');
  await addLevel();
  await expect(cards).toHaveText(['Level 3', 'Level 2']);
  const { x, y, height } = (await cards.last().boundingBox())!;
  await arcade.fingers.tap({ x: x + 20, y: y + height - 15 });
  await expect(page.getByPlaceholder('Level 2')).toBeVisible();
});

test('a finger paints while a palm rests on the grid', async ({ arcade }) => {
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.fingers.down(2, await arcade.centreOf(arcade.page.getByRole('application')));
  await stroke(arcade, 0.1);
  await expect.poll(() => paintedCount(arcade)).toBe(12);
});

test.describe('on a small phone, in Russian', () => {
  test.use(phoneIn('ru'));

  test('the tools keep to one row, and the grid stays in view at the last brush', async ({
    arcade,
  }) => {
    const { page } = arcade;
    await arcade.open('#/breakout/editor?level=mine');
    expect((await page.locator('.editor > header').boundingBox())!.height).toBeLessThan(60);
    await page.locator('.brushes label').last().click();
    await expect(page.locator('.paint-grid')).toBeInViewport({ ratio: 1 });
  });
});

test('a long list of levels grows to its end, though another tab reorders it', async ({
  arcade,
  newTab,
}) => {
  const { page } = arcade;
  const levels = Array.from({ length: 20 }, (_, index) => ({
    format: 2,
    kind: 'level',
    id: `level${index}`,
    savedAt: index,
    game: 'breakout',
    name: `Mine ${index}`,
    cells: 'r'.repeat(132),
  }));
  await page.setViewportSize({ width: 320, height: 568 });
  await arcade.openWith(levels, '#/breakout/editor');
  const cards = page.locator('.own-levels li');
  await expect(cards).toHaveCount(8);

  const other = await newTab();
  await other.open('#/breakout/editor?level=level0');
  await other.page.getByRole('textbox', { name: 'Level name' }).fill('Edited');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(cards.first()).toContainText('Edited');

  for (const count of [16, 20]) {
    await cards.last().evaluate((card) => card.scrollIntoView());
    await expect(cards).toHaveCount(count);
  }
});

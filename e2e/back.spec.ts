// Back, by an arrow, the browser or Android, and the history that it walks.
import type { Arcade } from './support/arcade';
import { installShareSheet } from './support/devices';
import { expect, LISTINGS, test } from './support/test';

const link = ({ page }: Arcade, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });
const heading = ({ page }: Arcade) => page.getByRole('heading', { level: 1 });
/** The number of the app's entries below this one. */
const depth = ({ page }: Arcade) => page.evaluate(() => navigation.currentEntry.index);

test.use({ deviceScaleFactor: 1 });

test("Android's Back gesture pauses, though it comes twice, and the next one leaves", async ({
  arcade,
}) => {
  const { page, fingers } = arcade;
  async function swipeBack() {
    await fingers.down(1, { x: 2, y: 300 });
    await fingers.cancel();
    await page.getByRole('dialog').evaluate(async (dialog: HTMLDialogElement) => {
      dialog.requestClose();
      await new Promise((resolve) => dialog.addEventListener('close', resolve));
    });
  }
  await arcade.open('#/pong/ladder?seed=7');
  await arcade.playByTouch(1);
  await swipeBack();
  await expect(arcade.button('Resume')).toBeVisible();
  await swipeBack();
  await expect(link(arcade, 'Continue Pong')).toBeVisible();
});

test('after every game, a reload and Settings, one Back from home leaves', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open();
  for (const { name } of LISTINGS) {
    await arcade.tap(link(arcade, `${name}: modes and options`));
    await arcade.tap(link(arcade, /^Play /));
    await page.keyboard.press('Enter');
    await arcade.advance(0.5);
    await arcade.endRun();
    await arcade.tap('Play again');
    await page.reload();
    await arcade.tap('Pause');
    expect(await depth(arcade)).toBe(2);
    await arcade.tap(link(arcade, 'Home'));
  }
  await arcade.tap(link(arcade, 'Settings'));
  await arcade.tap(link(arcade, 'Back'));
  await expect(heading(arcade)).toHaveText('Pocket Arcade');
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a double tap on a back arrow never leaves the app, nor skips a screen', async ({
  arcade,
}) => {
  await arcade.open();
  await arcade.tap(link(arcade, 'Pong: modes and options'));
  await arcade.tap(link(arcade, 'How to play'));
  for (const title of ['Pong', 'Pocket Arcade']) {
    await link(arcade, 'Back').evaluate((arrow: HTMLElement) => (arrow.click(), arrow.click()));
    await expect(heading(arcade)).toHaveText(title);
  }
  expect(await depth(arcade)).toBe(0);
});

test('a link into the app goes up through its parents, and adds no history', async ({ arcade }) => {
  await arcade.open('#/pong/guide');
  for (const title of ['Pong', 'Pocket Arcade']) {
    await arcade.tap(link(arcade, 'Back'));
    await expect(heading(arcade)).toHaveText(title);
  }
  expect(await depth(arcade)).toBe(0);
});

test('How to play returns to the paused challenge, and the menus to its mode', async ({
  arcade,
}) => {
  const { page } = arcade;
  const shared = await installShareSheet(page);
  await arcade.open('#/breakout/endless?seed=7');
  await arcade.playByTouch(1);
  await arcade.endRun();
  await arcade.tap('Share');
  await expect.poll(() => shared).toHaveLength(1);
  await arcade.open(`#${shared[0].text!.split('#')[1]}`);
  await arcade.playByTouch(1);
  await arcade.tap('Pause');
  const { state } = await arcade.inspect();

  for (const goBack of [() => arcade.tap(link(arcade, 'Back')), () => page.goBack()]) {
    await arcade.tap(link(arcade, 'How to play'));
    await expect(heading(arcade)).toHaveText('How to play Breakout');
    await goBack();
    await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Score to beat');
    expect((await arcade.inspect()).state).toEqual(state);
  }
  for (const hash of ['#/breakout', '#/scores']) {
    await arcade.go(hash);
    await expect(page.getByRole('radio', { name: /^Endless/ })).toBeChecked();
  }
});

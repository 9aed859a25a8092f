// What differs on iOS, as far as Chromium can act it.
import { actAsIos, installShareSheet } from './support/devices';
import { expect, test } from './support/test';

test.use({ deviceScaleFactor: 1 });

test('the installed app shares its backup as a file, and never downloads', async ({ arcade }) => {
  const { page } = arcade;
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await actAsIos(page, 'app');
  const shared = await installShareSheet(page);
  await arcade.open('#/settings');
  await arcade.tap('Save file');
  await expect.poll(() => shared).toEqual([{ files: [expect.stringMatching(/pocket arcade/i)] }]);

  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await arcade.tap('Save file');
  await expect(page.getByText('The file could not be saved')).toBeVisible();
  expect(downloads).toEqual([]);
});

test('a challenge says where Safari keeps it, and opens in the app when pasted', async ({
  arcade,
  freshProfile,
}) => {
  const { page } = arcade;
  await actAsIos(page, 'tab');
  const shared = await installShareSheet(page);
  await arcade.open();
  await expect(page.getByText(/Share.*⋯.*Add to Home Screen.*once while online/)).toBeVisible();
  await arcade.go('#/pong/ladder?seed=7');
  await arcade.playByTouch(1);
  await arcade.endRun();
  await expect(page.getByText('kept in Safari')).toHaveCount(0);
  await arcade.tap('Share');
  // The sheet's Copy takes only the text, so the link must be in it.
  await expect.poll(() => shared).toEqual([{ text: expect.stringContaining('#/pong'), files: [] }]);
  const message = shared[0].text!;
  await arcade.go(message.slice(message.indexOf('#/')));
  await arcade.playByTouch(1);
  await arcade.endRun();
  await expect(page.getByText('kept in Safari')).toBeVisible();

  const app = await freshProfile();
  await actAsIos(app.page, 'app');
  await app.open();
  await expect(app.page.getByText('Add to Home Screen')).toHaveCount(0);
  await app.tap('Open a link');
  const field = app.page.getByRole('textbox', { name: 'Link' });
  await field.fill('see you at six');
  await field.press('Enter');
  await expect(app.page.getByRole('alert')).toContainText('no Pocket Arcade link');
  await field.fill(`${message} Good luck!`);
  await app.tap('Open');
  await expect(app.page.getByText('Score to beat')).toBeVisible();
  expect(await app.phase()).toBe('ready');
});

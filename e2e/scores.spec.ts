// What the app says about a score is true: whose it is, and how it was played.
import { storedRuns } from './support/database';
import { aRun, expect, test } from './support/test';

test.use({ timezoneId: 'UTC' });

test('a slowed score is marked wherever it shows, and never passes for the best', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.setDate('2027-01-31T12:00Z');
  await arcade.openWith([
    aRun({ id: 'daily', mode: 'daily', day: '2027-01-31', score: 700, isSlow: true, savedAt: 1 }),
    aRun({ id: 'plain', score: 100, savedAt: 2 }),
    aRun({ id: 'slowed', score: 900, isSlow: true, savedAt: 3 }),
  ]);
  await expect(page.getByRole('article').filter({ hasText: 'Pong' })).toContainText('best 100');
  await expect(page.getByRole('link', { name: /^Pong.*best 700, at slow speed/ })).toContainText(
    '700 slow',
  );
  await arcade.go('#/pong');
  await expect(page.getByText('Today’s best: 700 · Slow speed')).toBeVisible();
  await arcade.go('#/scores');
  await expect(
    page.getByRole('img', { name: /recent runs.*100.*900 at slow speed/ }),
  ).toBeVisible();
  await expect(page.locator('h3:text("At slow speed") + ol li')).toHaveText([/900$/]);
});

test("a match's score shows the level that it was played at", async ({ arcade }) => {
  const match = (level, score) => aRun({ id: level, mode: 'match', options: { level }, score });
  await arcade.openWith([match('easy', 900), match('expert', 300)], '#/pong');
  await expect(arcade.page.locator('.score-list li')).toHaveText([/Easy.*900/, /Expert.*300/]);
});

test('ending a Versus match promises no score, and counts no win', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pong/versus?seed=7');
  await page.keyboard.press('Enter');
  await arcade.advanceUntil(({ state }) => state.points.some(Boolean), { stepSeconds: 2 });
  await arcade.tap('Pause');
  await arcade.tap('End run');
  await expect(page.getByRole('dialog', { name: 'End this run?' })).toContainText('no result');
  await arcade.go('#/pong');
  await arcade.tap('New game');
  await expect(page.getByRole('dialog')).toContainText('no result');
  await arcade.tap('End it and start a new one');
  await expect
    .poll(() => storedRuns(page))
    .toEqual([expect.not.objectContaining({ suspended: expect.anything() })]);
  const [{ stats }] = await storedRuns(page);
  expect(Object.keys(stats).filter((stat) => stat.endsWith('Wins'))).toEqual([]);
});

test('a name can be given during a run, on its result or later, and is remembered', async ({
  arcade,
}) => {
  const { page } = arcade;
  const run = '#/breakout/campaign?seed=7';
  const name = page.getByRole('textbox', { name: 'Your name' });
  const old = aRun({ game: 'breakout', mode: 'campaign', score: 9e6, savedAt: Date.UTC(2020, 5) });
  await arcade.openWith([old], run);
  await arcade.playPast();
  await arcade.go('#/settings');
  await page.getByRole('textbox', { name: 'Name on scores' }).fill('Midway');
  await arcade.go(run);
  await arcade.endRun();
  await expect(name).toHaveValue('Midway');

  await name.clear();
  await name.pressSequentially('Was <b>');
  await arcade.playAgain();
  await arcade.playPast();
  await arcade.endRun();

  await arcade.go('#/scores');
  await arcade.tap('You');
  await name.fill('Long ago');
  await arcade.tap('Done');
  const rows = [/Long ago.*2020/, /Was <b>.*20\d\d/, /Was <b>.*20\d\d/];
  await expect(page.locator('.score-list li')).toHaveText(rows);
  await page.reload();
  await expect(page.locator('.score-list li')).toHaveText(rows);
});

// Reasons to come back: dailies and the streak, shared challenges, bests and achievements.
import { aRun } from '../tests/support/records';
import type { Arcade } from './support/arcade';
import { putRecords, storedRuns } from './support/database';
import { expect, test } from './support/test';

test.use({ timezoneId: 'Pacific/Auckland' });

const setClock = (arcade: Arcade, localTime: string) =>
  arcade.page.clock.setFixedTime(`${localTime}+13:00`);

async function playDaily(arcade: Arcade, game: string) {
  await arcade.page.getByRole('link', { name: `${game}, today’s challenge` }).tap();
  await expect.poll(() => arcade.phase()).toBe('ready');
  await arcade.playByTouch(6);
  await arcade.endRun();
  await arcade.go('#/');
}

test('the streak grows across midnight, and a changed clock destroys nothing', async ({
  arcade,
}) => {
  const challenges = arcade.page.locator('.challenges');
  async function comeBackAt(localTime: string) {
    await setClock(arcade, localTime);
    await arcade.setHidden(false);
  }
  await setClock(arcade, '2027-01-31T23:58');
  await arcade.open();
  const count = await challenges.getByRole('link').count();
  expect(count).toBeGreaterThanOrEqual(3);
  await playDaily(arcade, 'Breakout');
  await expect(challenges).toContainText(`1 of ${count} played1-day streak`);
  await comeBackAt('2027-02-01T00:01');
  await expect(challenges).toContainText(`0 of ${count} played1-day streak`);
  await playDaily(arcade, 'Pong');
  await expect(challenges).toContainText(`1 of ${count} played2-day streak`);

  await comeBackAt('2031-02-01T12:00');
  await expect(challenges).not.toContainText('streak');
  await comeBackAt('2027-01-31T12:00');
  await expect(challenges.getByRole('link', { name: /^Breakout.*best/ })).toBeVisible();
  await comeBackAt('2027-02-02T12:00');
  await expect(challenges).toContainText(`0 of ${count} played2-day streak`);
});

test("a new day does not replace yesterday's unfinished challenge", async ({ arcade }) => {
  await setClock(arcade, '2027-01-31T23:58');
  await arcade.open('#/asteroids/daily');
  const { tick } = await arcade.playByTouch(2);
  await arcade.go('#/');
  await setClock(arcade, '2027-02-01T08:00');
  await arcade.setHidden(false);
  await arcade.page.getByRole('link', { name: 'Asteroids, today’s challenge' }).tap();
  await expect(
    arcade.page.getByRole('dialog', { name: 'You have a run in progress' }),
  ).toContainText('31 Jan 2027');
  expect((await arcade.inspect()).tick).toBe(tick);
  expect((await storedRuns(arcade.page)).map(({ day }) => day)).toEqual(['2027-01-31']);
});

test('a shared result gives a friend the same game and the score to beat', async ({
  arcade,
  freshProfile,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.open('#/breakout/campaign?level=3');
  const { state } = await arcade.inspect();
  await arcade.playByTouch(8);
  const { score } = await arcade.endRun();
  await arcade.button('Share').tap();
  await expect(arcade.page.getByText('Link copied')).toBeVisible();
  const link = new URL(await arcade.page.evaluate(() => navigator.clipboard.readText()));
  expect(link.search).toBe('');

  const friend = await freshProfile();
  await friend.open(link.hash);
  expect((await friend.inspect()).state).toEqual(state);
  await expect(
    friend.page.getByText(`Score to beat: ${score.toLocaleString('en-GB')}`),
  ).toBeVisible();
  await friend.playByTouch(0.5);
  await friend.endRun();
  await expect(friend.page.getByRole('dialog')).toContainText('still stands');
});

test('a result goes to the share sheet where there is one', async ({ arcade }) => {
  await arcade.page.addInitScript(
    () => (navigator.share = async (data) => void (window.shared = data)),
  );
  await arcade.open('#/pong/ladder?seed=7');
  await arcade.playByTouch(1);
  await arcade.endRun();
  await arcade.button('Share').tap();
  expect(await arcade.page.evaluate(() => window.shared.url)).toMatch(
    /#\/pong\/ladder\?beat=\d+&seed=7/,
  );
});

test("passing one's best is cued in play, beside the score", async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open();
  await putRecords(page, [aRun({ game: 'breakout', mode: 'campaign', score: 5 })]);
  await arcade.open('#/breakout/campaign?seed=7');
  await arcade.playByTouch(6);
  await expect(page.locator('.hud-cue')).toHaveText('New best!');
  await arcade.endRun();
  await expect(page.getByRole('dialog')).toContainText('New best');
});

test('an achievement is announced once, and kept', async ({ arcade }) => {
  const { page } = arcade;
  const earned = page.locator('.result .earned');
  await arcade.open();
  await putRecords(page, [aRun({ game: 'breakout', mode: 'endless', stats: { bricks: 4999 } })]);
  await arcade.open('#/breakout/campaign?seed=7');
  await arcade.playByTouch(6);
  await expect(page.locator('.hud-cue')).toHaveText('Earned: Rubble');
  await arcade.endRun();
  await expect(earned).toHaveText('Rubble');
  await arcade.tap('Play again');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await arcade.playByTouch(6);
  await arcade.endRun();
  await expect(earned).toHaveCount(0);
  await arcade.go('#/scores');
  await expect(page.getByRole('listitem').filter({ hasText: 'Rubble' })).toContainText('Earned');
});

// Reasons to come back: dailies and the streak, bests and achievements.
import type { Arcade } from './support/arcade';
import { storedRuns } from './support/database';
import { aRun, expect, LEAN, MODES, test } from './support/test';

test.use({ ...LEAN, timezoneId: 'Pacific/Auckland' });

const DAILY_COUNT = MODES.filter(({ mode }) => mode.isDaily).length;

const setClock = (arcade: Arcade, localTime: string) => arcade.setDate(`${localTime}+13:00`);

async function beginDaily(arcade: Arcade, game: string) {
  await arcade.page.getByRole('link', { name: `${game}, today’s challenge` }).tap();
  await arcade.expectPhase('ready');
  return arcade.playByTouch(1);
}

const standing = (played: number, streak: number) =>
  `${played} of ${DAILY_COUNT} played${streak}-day streak`;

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
  await beginDaily(arcade, 'Breakout');
  await arcade.endRun();
  await arcade.go('#/');
  await expect(challenges).toContainText(standing(1, 1));
  await comeBackAt('2027-02-01T00:01');
  await expect(challenges).toContainText(standing(0, 1));

  // A paused one counts as played, just as it counts for the streak.
  await beginDaily(arcade, 'Pong');
  await arcade.go('#/');
  await expect(challenges).toContainText(standing(1, 2));
  await expect(challenges.getByRole('link', { name: /^Pong.*paused/ })).toBeVisible();

  await comeBackAt('2031-02-01T12:00');
  await expect(challenges).not.toContainText('streak');
  await comeBackAt('2027-01-31T12:00');
  await expect(challenges.getByRole('link', { name: /^Breakout.*best/ })).toBeVisible();
  await comeBackAt('2027-02-02T12:00');
  await expect(challenges).toContainText(standing(0, 2));
});

test("after midnight, Play again gives the new day's challenge", async ({ arcade }) => {
  await setClock(arcade, '2027-01-31T23:58');
  await arcade.open();
  await beginDaily(arcade, 'Asteroids');
  await setClock(arcade, '2027-02-01T00:01');
  await arcade.endRun();
  await arcade.playAgain();
  await arcade.playByTouch(1);
  expect(await arcade.suspend()).toMatchObject({ day: '2027-02-01', seed: 20270201 });
  await arcade.go('#/');
  await expect(arcade.page.locator('.challenges')).toContainText(standing(1, 2));
});

test("a daily that is still waiting to start at midnight becomes the new day's", async ({
  arcade,
}) => {
  await setClock(arcade, '2027-01-31T23:58');
  await arcade.open('#/asteroids/daily');
  await setClock(arcade, '2027-02-01T00:00');
  await arcade.stepTimers(120);
  await arcade.playByTouch(1);
  expect(await arcade.suspend()).toMatchObject({ day: '2027-02-01', seed: 20270201 });
});

test("yesterday's unfinished challenge is neither replaced nor shown as today's", async ({
  arcade,
}) => {
  const { page } = arcade;
  await setClock(arcade, '2027-01-31T23:58');
  await arcade.open();
  const { tick } = await beginDaily(arcade, 'Asteroids');
  await arcade.go('#/');
  await setClock(arcade, '2027-02-01T08:00');
  await arcade.setHidden(false);
  await expect(page.getByRole('article').filter({ hasText: 'Asteroids' })).toContainText('31 Jan');
  await page.getByRole('link', { name: 'Asteroids, today’s challenge', exact: true }).tap();
  await expect(page.getByRole('dialog', { name: 'You have a run in progress' })).toContainText(
    '31 Jan 2027',
  );
  expect((await arcade.inspect()).tick).toBe(tick);
  expect((await storedRuns(page)).map(({ day }) => day)).toEqual(['2027-01-31']);
});

test("passing one's best is cued in play, beside the score", async ({ arcade }) => {
  const { page } = arcade;
  const best = aRun({ game: 'breakout', mode: 'campaign', score: 1 });
  await arcade.openWith([best], '#/breakout/campaign?seed=7');
  await arcade.playPast(best.score);
  await expect(page.locator('.hud-cue')).toHaveText('New best!');
  await arcade.endRun();
  await expect(page.getByRole('dialog')).toContainText('New best');
});

test('an achievement is announced once, and kept', async ({ arcade }) => {
  const { page } = arcade;
  const earned = page.locator('.result .earned');
  const nearly = aRun({ game: 'breakout', mode: 'endless', stats: { bricks: 4999 } });
  await arcade.openWith([nearly], '#/breakout/campaign?seed=7');
  await arcade.playPast();
  await arcade.suspend();
  await expect(page.locator('.hud-cue')).toHaveText('Earned: Rubble');
  await arcade.endRun();
  await expect(earned).toHaveText('Rubble');
  await arcade.playAgain();
  await arcade.playPast();
  await arcade.endRun();
  await expect(earned).toHaveCount(0);
  await arcade.go('#/scores');
  await expect(page.getByRole('listitem').filter({ hasText: 'Rubble' })).toContainText('Earned');
});

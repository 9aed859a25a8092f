// The dailies, their medals and the streak, on a stepped clock.
import { dailySeed } from '../src/app/profile/daily';
import { TWISTS, twistIdOf } from '../src/games/evade/content/twists';
import words from '../src/games/evade/text/en.json' with { type: 'json' };
import type { Arcade } from './support/arcade';
import { storedRuns } from './support/database';
import { flyUntil } from './support/pilot';
import { expect, MODES, test } from './support/test';

test.use({ timezoneId: 'Pacific/Auckland' });

const DAILY_COUNT = MODES.filter(({ mode }) => mode.isDaily).length;

const setClock = (arcade: Arcade, localTime: string) => arcade.setDate(`${localTime}+13:00`);
const targetsOn = (day: string) => TWISTS[twistIdOf(dailySeed(day))].targets;
const shown = (score: number) => score.toLocaleString('en');

async function comeBackAt(arcade: Arcade, localTime: string) {
  await setClock(arcade, localTime);
  await arcade.setHidden(false);
}

async function openDaily(arcade: Arcade, game: string) {
  await arcade.page.getByRole('link', { name: `${game}, today’s challenge` }).tap();
  await arcade.expectPhase('ready');
}

async function beginDaily(arcade: Arcade, game: string) {
  await openDaily(arcade, game);
  return arcade.playByTouch(1);
}

/** Flies the Evade daily that is ready, past bronze, and ends it there. */
async function earnBronze(arcade: Arcade, day: string) {
  const [bronze, silver] = targetsOn(day);
  const chase = arcade.page.locator('.hud-chase');
  await arcade.start();
  await expect(chase).toHaveText(`Bronze at ${shown(bronze)}`);
  await flyUntil(arcade, ({ score }) => score >= bronze);
  await expect(chase).toHaveText(`Silver at ${shown(silver)}`);
  const run = await arcade.endRun();
  await expect(arcade.page.getByRole('dialog')).toContainText('Bronze medal!');
  return run;
}

async function expectHome(arcade: Arcade, { played, streak }: { played: number; streak: number }) {
  await arcade.go('#/');
  const card = arcade.page.locator('.challenges');
  await expect(card).toContainText(`${played} of ${DAILY_COUNT} played`);
  await expect(card.locator('.streak')).toHaveText(streak > 0 ? [`${streak}-day streak`] : []);
}

test('a week of dailies', async ({ arcade }) => {
  test.slow();
  const { page } = arcade;
  const dayButton = (name: string) => page.locator('.days').getByRole('button', { name });

  await test.step('Monday: a medal starts the streak, and leads to the next challenge', async () => {
    await setClock(arcade, '2027-02-01T23:58');
    await arcade.open();
    await expectHome(arcade, { played: 0, streak: 0 });
    await openDaily(arcade, 'Evade');
    await expect(page.locator('.intro')).toContainText(words[`twist.${twistIdOf(20270201)}.name`]);
    await expect(page.locator('.intro .targets')).toHaveText(
      targetsOn('2027-02-01').map(shown).join(''),
    );
    await earnBronze(arcade, '2027-02-01');
    await arcade.tap('Next challenge: Breakout');
    await expect
      .poll(() => arcade.inspect())
      .toMatchObject({ game: 'breakout', mode: 'daily', phase: 'ready' });
    await expectHome(arcade, { played: 1, streak: 1 });
  });

  await test.step('Tuesday: the streak grows, and the day is shared', async () => {
    await comeBackAt(arcade, '2027-02-02T00:01');
    await expectHome(arcade, { played: 0, streak: 1 });
    await openDaily(arcade, 'Evade');
    const { score } = await earnBronze(arcade, '2027-02-02');
    await expectHome(arcade, { played: 1, streak: 2 });
    await arcade.go('#/daily');
    await page.evaluate(() => void (navigator.share = async (data) => void (window.shared = data)));
    await arcade.tap('Share today');
    expect((await page.evaluate(() => window.shared.text)).split('\n')).toEqual([
      'Pocket Arcade #398',
      '▫️ Breakout',
      '▫️ Pong',
      '▫️ Asteroids',
      expect.stringMatching(new RegExp(`^🥉 [🟩🟨🟥⬛]{5} Evade ${shown(score)}$`, 'u')),
      '🔥 2-day streak',
      expect.stringMatching(/#\/daily$/),
    ]);
  });

  await test.step('Wednesday: a run with no medal keeps nothing', async () => {
    await comeBackAt(arcade, '2027-02-03T12:00');
    await expectHome(arcade, { played: 0, streak: 2 });
    await beginDaily(arcade, 'Evade');
    await arcade.endRun();
    await expect(page.getByRole('dialog')).toContainText('No medal this time');
    await expectHome(arcade, { played: 1, streak: 2 });
  });

  await test.step('Thursday: Wednesday is forgiven, and a paused run counts as played', async () => {
    await comeBackAt(arcade, '2027-02-04T23:58');
    await expectHome(arcade, { played: 0, streak: 2 });
    await beginDaily(arcade, 'Evade');
    await arcade.suspend();
    await expectHome(arcade, { played: 1, streak: 2 });
    await expect(page.getByRole('link', { name: /^Evade.*paused/ })).toBeVisible();
  });

  await test.step('Friday: after a reload, the paused run still earns Thursday’s medal', async () => {
    await setClock(arcade, '2027-02-05T00:01');
    await arcade.open('#/evade/daily');
    await arcade.resume();
    await flyUntil(arcade, ({ score }) => score >= targetsOn('2027-02-04')[0]);
    await arcade.endRun();
    await expectHome(arcade, { played: 0, streak: 3 });
  });

  await test.step('Saturday: a second missed day cuts the streak, and a late medal does not mend it', async () => {
    await comeBackAt(arcade, '2027-02-06T12:00');
    await expectHome(arcade, { played: 0, streak: 1 });
    await arcade.go('#/daily');
    await dayButton('5 Feb 2027').first().tap();
    await page.locator('.challenge', { hasText: 'Evade' }).tap();
    await arcade.expectPhase('ready');
    await expect(page.locator('.intro')).toContainText('marked late');
    await earnBronze(arcade, '2027-02-05');
    await expectHome(arcade, { played: 0, streak: 1 });
  });

  await test.step('Sunday: the streak is gone, and the calendar keeps the week', async () => {
    await setClock(arcade, '2027-02-07T12:00');
    await arcade.open();
    await expectHome(arcade, { played: 0, streak: 0 });
    await arcade.go('#/daily');
    await expect(page.locator('.calendar')).toContainText('Best streak: 3 days');
    const labels = await page
      .locator('.days button:enabled')
      .evaluateAll((days) => days.map((day) => day.ariaLabel!.split(' · ').slice(1).join()));
    expect(labels).toEqual(['Bronze', 'Bronze', 'Played', 'Bronze', 'Bronze,Late', '', '']);
  });

  await test.step('a changed clock destroys nothing', async () => {
    await comeBackAt(arcade, '2031-02-01T12:00');
    await expectHome(arcade, { played: 0, streak: 0 });
    await comeBackAt(arcade, '2027-02-02T12:00');
    await expectHome(arcade, { played: 1, streak: 2 });
    await expect(page.getByRole('link', { name: /^Evade.*best/ })).toBeVisible();
  });
});

test('the first unlock is shown on a result, and can then be flown', async ({ arcade }) => {
  const { page } = arcade;
  const moth = page.getByRole('radio', { name: /^Moth/ });
  await setClock(arcade, '2027-02-01T12:00');
  await arcade.open('#/evade');
  await expect(moth).toBeDisabled();
  await arcade.go('#/evade/daily');
  await arcade.expectPhase('ready');
  await arcade.start();
  await flyUntil(arcade, ({ state: { counts } }) => counts.stars >= 3 && counts.seconds >= 45);
  await arcade.endRun();
  await expect(page.locator('.earning', { hasText: 'You reached rank' })).toContainText('Moth');
  await arcade.tap('New: Moth plane');
  await expect(moth).toBeChecked();
  await arcade.go('#/evade/arcade');
  await expect.poll(() => arcade.inspect()).toMatchObject({ state: { plane: { kind: 'moth' } } });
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
  await expectHome(arcade, { played: 1, streak: 0 });
  const days = (await storedRuns(arcade.page)).map(({ day }) => day);
  expect(days.toSorted((a, b) => a.localeCompare(b))).toEqual(['2027-01-31', '2027-02-01']);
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
  await page.getByRole('link', { name: /^Asteroids, today’s challenge ·/ }).tap();
  await expect(page.getByRole('dialog', { name: 'You have a run in progress' })).toContainText(
    '31 Jan 2027',
  );
  expect((await arcade.inspect()).tick).toBe(tick);
  expect((await storedRuns(page)).map(({ day }) => day)).toEqual(['2027-01-31']);
});

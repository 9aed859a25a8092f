// A link gives the run that was sent, or says why it cannot.
import type { Arcade } from './support/arcade';
import { expectRuns, storedRuns } from './support/database';
import { serveStatically } from './support/site';
import { expect, test } from './support/test';

const hashIn = (text: string) => text.slice(text.indexOf('#/'));

/** The message that a friend sends after ending a run with that score. */
async function boast(friend: Arcade, hash: string, score: number) {
  await friend.open(hash);
  await friend.playByTouch(0.5);
  const record = await friend.suspend();
  const state = JSON.stringify({ ...JSON.parse(record.suspended.state), score });
  await friend.openWith([{ ...record, score, suspended: { ...record.suspended, state } }], hash);
  await friend.endRun();
  return friend.share();
}

/** Paints one brick, and returns the message that shares the level. */
async function shareLevel(arcade: Arcade, name: string) {
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.page.getByRole('application').tap({ position: { x: 5, y: 5 } });
  await arcade.page.getByRole('textbox', { name: 'Level name' }).fill(name);
  return arcade.share();
}

test('a shared result gives a friend the same game and the score to beat', async ({
  arcade,
  freshProfile,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.open('#/breakout/campaign?level=3');
  const { state } = await arcade.inspect();
  await arcade.playPast();
  const { score } = await arcade.endRun();
  await arcade.tap('Share');
  await expect(arcade.page.getByText('Link copied')).toBeVisible();
  const link = new URL(await arcade.page.evaluate(() => navigator.clipboard.readText()));
  expect(link.search).toBe('');
  expect(await arcade.share()).toBe(
    `I scored ${score} in Breakout on Pocket Arcade. Can you beat it?\n${link.href}`,
  );

  const friend = await freshProfile();
  await friend.open(link.hash);
  expect((await friend.inspect()).state).toEqual(state);
  await expect(friend.page.getByText(`Score to beat: ${score}`)).toBeVisible();
  await friend.playByTouch(0.1);

  // The challenge belongs to the run, not to the address that it came by.
  await friend.go('#/');
  await friend.page.getByRole('link', { name: 'Continue Breakout' }).tap();
  await friend.expectPhase('paused');
  await friend.endRun();
  await expect(friend.page.getByRole('dialog')).toContainText(`You did not beat ${score}`);
  await friend.playAgain();
  await expect(friend.page.getByText(`Score to beat: ${score}`)).toBeVisible();
  expect((await friend.inspect()).state).toEqual(state);
});

test('a challenge is never mistaken for a suspended run on the same seed', async ({
  arcade,
  freshProfile,
}) => {
  const { page } = arcade;
  const friend = await freshProfile();
  for (const each of [arcade, friend]) await each.setDate('2027-01-31T12:00');
  const low = hashIn(await boast(friend, '#/breakout/daily', 410));
  const high = hashIn(await boast(friend, '#/breakout/daily', 1150));
  const question = page.getByRole('dialog', { name: 'You have a run in progress' });

  await arcade.open('#/breakout/daily');
  await arcade.playByTouch(0.5);
  await arcade.go(low);
  await expect(question).toContainText('a challenge to beat 410');
  await arcade.tap('End it and start a new one');
  await arcade.expectPhase('ready');
  await arcade.playByTouch(0.5);

  await arcade.go(high);
  await expect(question).toContainText(/Score to beat: 410.*a challenge to beat 1,150/);
  await arcade.resume();
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Score to beat: 410');
  await arcade.go(high);
  await arcade.tap('End it and start a new one');
  await expect(page.getByText('Score to beat: 1,150')).toBeVisible();
});

test('a link that was turned down has no say in Play again', async ({ arcade }) => {
  await arcade.open('#/pong/ladder');
  await arcade.playByTouch(0.5);
  await arcade.go('#/pong/ladder?slow');
  await arcade.resume();
  await arcade.endRun();
  await arcade.playAgain();
  await arcade.playByTouch(0.5);
  expect(await arcade.suspend()).toMatchObject({ isSlow: false });
});

test('a link past the locks plays, but keeps no stars', async ({ arcade }) => {
  const { page } = arcade;
  async function statsAfterClearing(level: number) {
    const hash = `#/breakout/campaign?level=${level}`;
    await arcade.open(hash);
    await expect(page.getByText('still locked')).toHaveCount(level === 1 ? 0 : 1);
    await arcade.playByTouch(0.5);
    const record = await arcade.suspend();
    const state = JSON.stringify({ ...JSON.parse(record.suspended.state), stars: { [level]: 3 } });
    await arcade.openWith([{ ...record, suspended: { ...record.suspended, state } }], hash);
    await arcade.resume();
    await arcade.advance(0.1);
    await arcade.endRun();
    const stored = async () => (await storedRuns(page)).find(({ id }) => id === record.id);
    await expect.poll(stored).not.toHaveProperty('suspended');
    return Object.keys((await stored()).stats).filter((stat) => /^(stars|campaign)/.test(stat));
  }
  expect(await statsAfterClearing(60)).toEqual([]);
  await expect(page.locator('.result .earned')).toHaveCount(0);
  expect(await statsAfterClearing(1)).toEqual(['stars1', 'campaignLevel']);
});

test('a pasted challenge opens whatever a chat program did to it, or says that it was cut', async ({
  arcade,
}) => {
  const { page } = arcade;
  const message = await boast(arcade, '#/pong/match?level=hard&seed=3', 1150);
  const [words, link] = message.split('\n');
  async function paste(text: string) {
    await arcade.go('#/settings');
    await arcade.tap('Open a link');
    await page.getByRole('textbox', { name: 'Link' }).fill(text);
    await page.keyboard.press('Enter');
  }
  for (const text of [message, `${link} ${words}`, `${link}#_=_`, encodeURIComponent(link)]) {
    await paste(text);
    await expect(page.getByText('Score to beat: 1,150'), text).toBeVisible();
  }
  await paste(link.slice(0, -2));
  await expect(page.getByRole('main')).toContainText('cut short');
  await paste(words);
  await expect(page.getByRole('alert')).toHaveText('There is no Pocket Arcade link in that.');
});

test("a friend's level can be continued and played again, and a cut link never opens one's own", async ({
  arcade,
}) => {
  const { page } = arcade;
  const message = await shareLevel(arcade, 'Lone brick');
  const hash = hashIn(message);
  await arcade.go(`${hash} ${message.split('\n')[0]}`);
  const { bricks } = (await arcade.inspect()).state;
  const { score } = await arcade.playByTouch(0.1);
  await arcade.go(hash.slice(0, hash.lastIndexOf('=')));
  await expect(page.getByRole('main')).toContainText('cut short');
  await expectRuns(page, [{ score, isFinished: false }]);

  await arcade.go('#/');
  await page.getByRole('link', { name: 'Continue Breakout' }).tap();
  await arcade.expectPhase('paused');
  await arcade.endRun();
  await arcade.playAgain();
  expect((await arcade.inspect()).state.bricks).toEqual(bricks);
  await expect(page.getByText('Lone brick')).toBeVisible();
});

test('a link whose # became %23 opens, on our server and on a static host at a sub-path', async ({
  arcade,
  errors,
}) => {
  const { page } = arcade;
  const escaped = hashIn(await shareLevel(arcade, 'Wall #1')).replace('#', '%23');
  const host = await serveStatically('games/arcade/');
  for (const address of [arcade.url, host.url, `${host.url}index.html`]) {
    await page.goto(address + escaped, { waitUntil: 'commit' });
    await expect(page.getByText('Wall #1'), address).toBeVisible();
  }

  await page.goto(`${host.url}no/such/page`);
  const wayHome = page.getByRole('link', { name: 'Back to Pocket Arcade' });
  await expect(wayHome).toHaveAttribute('href', host.url);
  host.stop();
  expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
});

test('a link whose other files are lost plays again, and leaving it fetches them', async ({
  arcade,
  errors,
}) => {
  const { page } = arcade;
  let loadCount = 0;
  page.on('load', () => loadCount++);
  await page.route('**/assets/menus-*', (route) => route.abort(), { times: 1 });
  await arcade.open('#/pong/ladder?seed=7');
  await expect.poll(() => errors.join()).toContain('Failed to fetch');
  await arcade.playByTouch(0.5);
  await arcade.endRun();
  await arcade.playAgain();
  await arcade.playByTouch(0.5);
  await arcade.endRun();
  expect(loadCount).toBe(1);

  await page.getByRole('link', { name: 'Home' }).tap();
  await expect.poll(() => loadCount).toBe(2);
  await page.getByRole('link', { name: 'Settings' }).tap();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  expect(errors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual([]);
});

// A run is never lost, never replaced unasked, and recorded once.
import { Arcade } from './support/arcade';
import { expectRuns, storedRuns } from './support/database';
import { aRun, DEFAULT_RUNS, expect, test } from './support/test';

const RUN = '#/breakout/campaign?seed=7';

async function suspend(arcade: Arcade, hash = RUN) {
  await arcade.open(hash);
  const run = await arcade.playPast();
  return { ...run, record: await arcade.suspend() };
}

/** No event, no warning: as a phone ends an app. */
async function kill({ page }: Arcade) {
  const browser = page.context().browser()!;
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const gone = new Promise((resolve) => browser.once('disconnected', resolve));
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await gone;
}

test('every game survives a hard kill in mid-play, at most 2 s behind', async ({ launch }) => {
  const first = await launch();
  const ticks = [];
  for (const { mode, listing, hash } of DEFAULT_RUNS) {
    // A tab each, so that all are in play at the kill.
    const tab = await Arcade.on(await first.page.context().newPage(), first.url);
    await tab.open(hash);
    const { tick } = await tab.playByTouch(3.9);
    // Stepped frames outrun the disk; in real time these seconds would have been there to write in.
    const isOwn = (run) => run.game === listing.id && run.mode === mode.id;
    await expect
      .poll(async () => (await storedRuns(tab.page)).find(isOwn)?.ticks)
      .toBeGreaterThanOrEqual(tick - 240);
    expect(await tab.phase()).toBe('playing');
    ticks.push(tick);
  }
  await kill(first);

  const second = await launch();
  await second.open();
  for (const [index, { listing }] of DEFAULT_RUNS.entries()) {
    await second.page.getByRole('link', { name: `Continue ${listing.name}` }).tap();
    await second.expectPhase('paused');
    expect((await second.inspect()).tick).toBeGreaterThanOrEqual(ticks[index] - 240);
    await second.resume();
    await second.go('#/');
  }
});

test('a kill at the moment a run ends leaves it recorded once', async ({ launch }) => {
  const first = await launch();
  await first.open('#/pong/ladder?seed=7');
  await first.playByTouch(1);
  await first.suspend();
  await first.resume();
  await first.advanceUntil(({ phase }) => phase === 'over');
  await kill(first);

  const second = await launch();
  await second.open('#/pong/ladder');
  if ((await second.phase()) === 'paused') await second.endRun();
  await expect
    .poll(async () => (await storedRuns(second.page)).map((run) => run.suspended))
    .toEqual([undefined]);
});

test('a reload opens the run paused, exactly as it was', async ({ arcade }) => {
  const { state } = await suspend(arcade);
  await arcade.page.reload();
  await expect(arcade.button('Resume')).toBeVisible();
  expect((await arcade.inspect()).state).toEqual(JSON.parse(JSON.stringify(state)));
});

test('a link to another run asks first, and ending the old one records its score', async ({
  arcade,
}) => {
  const { score, tick } = await suspend(arcade);
  await arcade.go('#/breakout/campaign?seed=8');
  await expect(
    arcade.page.getByRole('dialog', { name: 'You have a run in progress' }),
  ).toBeVisible();
  expect(await arcade.inspect()).toMatchObject({ phase: 'paused', tick });
  await arcade.tap('End it and start a new one');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
});

test('New game asks first, and other modes leave a suspended run alone', async ({ arcade }) => {
  const { score } = await suspend(arcade);
  await arcade.go('#/breakout/endless');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await arcade.go('#/breakout');
  await arcade.tap('New game');
  await arcade.tap('Cancel');
  await expectRuns(arcade.page, [{ score, isFinished: false }]);
  await arcade.tap('New game');
  await arcade.tap('End it and start a new one');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
});

test('two tabs that finish two runs at once record both', async ({ arcade, newTab }) => {
  const other = await newTab();
  await arcade.open('#/breakout/campaign?seed=7');
  await other.open('#/breakout/endless?seed=8');
  await Promise.all([arcade.playPast(), other.playPast()]);
  const ends = await Promise.all([arcade.endRun(), other.endRun()]);
  await expectRuns(
    arcade.page,
    ends.map(({ score }) => ({ score, isFinished: true })),
  );
});

test('two tabs that finish the same run record it once, with the better score', async ({
  arcade,
  newTab,
}) => {
  const early = await suspend(arcade);
  const other = await newTab();
  await other.open(RUN);
  await arcade.resume();
  await other.resume();
  const { score } = await arcade.playPast(early.score);
  await arcade.endRun();
  // Never paused, so it does not catch up: it plays its own copy to the end.
  const own = await other.playByTouch();
  await expectRuns(arcade.page, [{ score: Math.max(score, own.score), isFinished: true }]);
});

test('a paused tab catches up with what another tab has played', async ({ arcade, newTab }) => {
  await suspend(arcade);
  const other = await newTab();
  await other.open(RUN);
  await other.resume();
  await other.advance(1);
  const { ticks: tick } = await other.suspend();
  await arcade.setHidden(false);
  await expect.poll(() => arcade.inspect()).toMatchObject({ phase: 'paused', tick });
});

test('an error in a game keeps the last good save, and cannot lock the player out', async ({
  arcade,
  errors,
}) => {
  const { page } = arcade;
  const { tick, score } = await suspend(arcade);
  const failure = page.getByRole('dialog', { name: 'The game hit an error' });
  const setBroken = (isBroken: boolean) =>
    page.evaluate((broken) => {
      const context = CanvasRenderingContext2D.prototype;
      window.clearRect ??= Reflect.get(context, 'clearRect');
      context.clearRect = broken ? () => null.fault : window.clearRect;
    }, isBroken);

  await arcade.resume();
  await setBroken(true);
  await arcade.advance(0.5);
  await expect(failure).toBeVisible();
  await setBroken(false);
  await arcade.tap('Go back to the last save');
  await expect(arcade.button('Resume')).toBeVisible();
  expect((await arcade.inspect()).tick).toBe(tick);

  await setBroken(true);
  await arcade.tap('Resume');
  await arcade.advance(0);
  await arcade.tap('Go back to the last save');
  await expect(failure).toBeVisible();
  await setBroken(false);
  await arcade.tap('End it and start a new one');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await expectRuns(page, [{ score, isFinished: true }]);
  expect(errors.splice(0).join()).toContain('fault');
});

test('a save that the game cannot open is set aside, with its score recorded', async ({
  arcade,
}) => {
  const { score, record } = await suspend(arcade);
  const suspended = { ...record.suspended, state: '{"tick":' };
  await arcade.openWith([{ ...record, suspended }], RUN);
  expect(await arcade.phase()).toBe('ready');
  await expect(arcade.page.getByText('has been set aside')).toBeVisible();
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
});

test("a newer build's run is left untouched, whatever is played beside it", async ({ arcade }) => {
  const { page } = arcade;
  const suspended = { version: 999, state: '{"from":"the future"}' };
  const newer = aRun({ game: 'breakout', mode: 'campaign', suspended });
  await arcade.openWith([newer]);
  await page.getByRole('link', { name: 'Play Breakout' }).tap();
  await expect(page.getByText('A run from a newer version is waiting')).toBeVisible();
  await arcade.playByTouch(1);
  const { score } = await arcade.endRun();
  await expectRuns(page, [
    { score, isFinished: true },
    { score: newer.score, isFinished: false },
  ]);
  expect(await storedRuns(page)).toContainEqual(newer);
});

test('a replay of an early level is still that level after Continue and Play again', async ({
  arcade,
}) => {
  const cleared = aRun({ game: 'breakout', mode: 'campaign', stats: { stars1: 3, stars2: 3 } });
  await arcade.openWith([cleared], '#/breakout/campaign?level=1');
  await arcade.playByTouch(1);
  await arcade.go('#/');
  await arcade.page.getByRole('link', { name: 'Continue Breakout' }).tap();
  await arcade.expectPhase('paused');
  await arcade.endRun();
  await arcade.playAgain();
  await expect(arcade.page.locator('.hud-status')).toHaveText(/^Level 1\b/);
});

test('a try is never a suspended run, so the next one plays the edit', async ({ arcade }) => {
  const { page } = arcade;
  async function paintAndTry(x: number) {
    await page.getByRole('application').tap({ position: { x, y: 5 } });
    await arcade.tap('Try it');
    await arcade.expectPhase('ready');
    const { bricks } = (await arcade.inspect()).state;
    await arcade.playByTouch(1.5);
    await page.goBack();
    return bricks.filter(Boolean).length;
  }
  await arcade.open('#/breakout/editor?level=mine');
  expect([await paintAndTry(5), await paintAndTry(50)]).toEqual([1, 2]);
  await arcade.go('#/');
  await expect(page.getByRole('link', { name: 'Play Breakout' })).toBeVisible();
  expect(await storedRuns(page)).toEqual([]);
});

test('a run that throws as it opens can still be ended', async ({ arcade, errors }) => {
  const { score } = await suspend(arcade);
  await arcade.go('#/scores');
  await arcade.page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await arcade.go(RUN);
  await arcade.tap('End it and start a new one');
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
  expect(errors.splice(0)).not.toEqual([]);
});

// A run is never lost, never replaced unasked, and recorded once.
import type { Arcade } from './support/arcade';
import { expectRuns, putRecords, storedRuns } from './support/database';
import { DEFAULT_RUNS, expect, test } from './support/test';

const RUN = '#/breakout/campaign?seed=7';

async function suspend(arcade: Arcade, hash = RUN) {
  await arcade.open(hash);
  const run = await arcade.playByTouch(6);
  await arcade.tap('Pause');
  await expectRuns(arcade.page, [{ score: run.score, isFinished: false }]);
  return run;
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

for (const { path, hash } of DEFAULT_RUNS) {
  test(`${path} survives a hard kill in mid-play, at most 2 s behind`, async ({ launch }) => {
    const first = await launch();
    await first.open(hash);
    const { tick } = await first.playByTouch(5.9);
    // Stepped frames outrun the disk; in real time these seconds would have been there to write in.
    await expect
      .poll(async () => (await storedRuns(first.page))[0]?.ticks)
      .toBeGreaterThanOrEqual(tick - 240);
    await kill(first);

    const second = await launch();
    await second.open();
    await second.page.getByRole('link', { name: /^Continue/ }).tap();
    await expect.poll(() => second.phase()).toBe('paused');
    expect((await second.inspect()).tick).toBeGreaterThanOrEqual(tick - 240);
    await second.resume();
  });
}

test('a kill at the moment a run ends leaves it recorded once', async ({ launch }) => {
  const first = await launch();
  await suspend(first, '#/pong/ladder?seed=7');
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
  await arcade.open('#/breakout/campaign?seed=8');
  await expect(
    arcade.page.getByRole('dialog', { name: 'You have a run in progress' }),
  ).toBeVisible();
  expect(await arcade.inspect()).toMatchObject({ phase: 'paused', tick });
  await arcade.tap('End it and start anew');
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
  await arcade.tap('End it and start anew');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
});

test('two tabs that finish two runs at once record both', async ({ arcade, newTab }) => {
  const other = await newTab();
  await arcade.open('#/breakout/campaign?seed=7');
  await other.open('#/breakout/endless?seed=8');
  const ends = await Promise.all([arcade.playByTouch(), other.playByTouch()]);
  await expectRuns(
    arcade.page,
    ends.map(({ score }) => ({ score, isFinished: true })),
  );
});

test('two tabs that finish the same run record it once, with the better score', async ({
  arcade,
  newTab,
}) => {
  await suspend(arcade);
  const other = await newTab();
  await other.open(RUN);
  await arcade.resume();
  await other.resume();
  const ends = await Promise.all([arcade.playByTouch(), other.endRun()]);
  await expectRuns(arcade.page, [
    { score: Math.max(ends[0].score, ends[1].score), isFinished: true },
  ]);
});

test('a paused tab catches up with what another tab has played', async ({ arcade, newTab }) => {
  await suspend(arcade);
  const other = await newTab();
  await other.open(RUN);
  await other.resume();
  await other.advance(1);
  await other.tap('Pause');
  const { tick } = await other.inspect();
  await expect.poll(async () => (await storedRuns(other.page))[0].ticks).toBe(tick);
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
  await arcade.tap('End it and start anew');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await expectRuns(page, [{ score, isFinished: true }]);
  expect(errors.splice(0).join()).toContain('fault');
});

test('a save that the game cannot open is set aside, with its score recorded', async ({
  arcade,
}) => {
  const { score } = await suspend(arcade);
  await arcade.go('#/');
  const [run] = await storedRuns(arcade.page);
  await putRecords(arcade.page, [{ ...run, suspended: { ...run.suspended, state: '{"tick":' } }]);
  await arcade.open(RUN);
  expect(await arcade.phase()).toBe('ready');
  await expect(arcade.page.getByText('has been set aside')).toBeVisible();
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
});

test('an own level that is continued from home can be played again', async ({ arcade }) => {
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.page.getByRole('application').tap({ position: { x: 5, y: 5 } });
  await arcade.button('Try it').tap();
  await expect.poll(() => arcade.phase()).toBe('ready');
  const { bricks } = (await arcade.inspect()).state;
  await arcade.playByTouch(0.5);
  await arcade.go('#/');
  await arcade.page.getByRole('link', { name: 'Continue Breakout' }).tap();
  await arcade.button('Resume').waitFor();
  await arcade.endRun();
  await arcade.tap('Play again');
  await expect.poll(() => arcade.inspect()).toMatchObject({ phase: 'ready', state: { bricks } });
});

test('a run that throws as it opens can still be ended', async ({ arcade, errors }) => {
  const { score } = await suspend(arcade);
  await arcade.go('#/scores');
  await arcade.page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await arcade.go(RUN);
  await arcade.tap('End it and start anew');
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
  expect(errors.splice(0)).not.toEqual([]);
});

// The life of a run, which is the same in every game.
import { expectRuns, readDatabase } from './support/database';
import { DEFAULT_RUNS, DEVICES, expect, test } from './support/test';

for (const [device, settings] of Object.entries({
  phone: DEVICES.phone,
  tablet: DEVICES.tabletSideways,
})) {
  test.describe(device, () => {
    test.use({ ...settings, deviceScaleFactor: 1 });
    for (const { path, hash } of DEFAULT_RUNS) {
      test(`${path} plays to its end by touch, and again with one tap`, async ({ arcade }) => {
        await arcade.open(hash);
        await expect(arcade.page.locator('.hint .for-touch').first()).toBeVisible();
        expect(await arcade.inspect()).toMatchObject({ phase: 'ready', tick: 0 });
        const { phase, score } = await arcade.playByTouch();
        expect(phase).toBe('over');
        await expectRuns(arcade.page, [{ score, isFinished: true }]);
        await arcade.tap('Play again');
        await expect.poll(() => arcade.inspect()).toMatchObject({ phase: 'ready', tick: 0 });
      });
    }
  });
}

test('a new player is in play two taps after opening the app', async ({ arcade }) => {
  await arcade.open();
  expect(await arcade.inspect()).toBeNull();
  await arcade.page.getByRole('link', { name: 'Play Breakout' }).tap();
  await expect.poll(() => arcade.phase()).toBe('ready');
  await arcade.start();
  await expect(arcade.page.locator('.hint')).toHaveCount(0);
});

test('an unknown address and a bad link each show a way home', async ({ arcade }) => {
  const { page } = arcade;
  for (const [address, words] of [
    ['#/chess', 'Nothing here'],
    ['no/such/page', 'Nothing here'],
    ['#/pong/ladder?seed=x', 'seed must be a whole number'],
  ]) {
    await page.goto(arcade.url + address);
    await expect(page.getByRole('main')).toContainText(words);
    await page.getByRole('link', { name: 'Home' }).tap();
    await expect(page.getByRole('heading', { name: 'Pocket Arcade' })).toBeVisible();
  }
});

test('a bot plays from the first frame, and nothing of its run is stored', async ({ arcade }) => {
  await arcade.open('#/asteroids/classic?bot&seed=7');
  expect(await arcade.phase()).toBe('playing');
  await arcade.advanceUntil(({ score }) => score > 0);
  await arcade.endRun();
  expect(await readDatabase(arcade.page)).toEqual({});
});

test('time runs at one speed at every refresh rate, and does not leap after a stall', async ({
  arcade,
}) => {
  await arcade.open('#/pong/ladder?bot&seed=7');
  await arcade.advance(0);
  const ticksIn = async (seconds: number, hertz: number) => {
    const { tick } = await arcade.inspect();
    await arcade.advance(seconds, hertz);
    return (await arcade.inspect()).tick - tick;
  };
  for (const hertz of [30, 60, 90, 120, 144]) {
    expect(Math.abs((await ticksIn(1 / 3, hertz)) - 40)).toBeLessThanOrEqual(1);
  }
  expect(await ticksIn(5, 1 / 5)).toBeLessThanOrEqual(3);
});

test('Pause and Resume work while a thumb stays down, and the thumb plays on', async ({
  arcade,
}) => {
  await arcade.open('#/breakout/campaign?seed=7');
  const thumb = await arcade.at(0.5, 0.9);
  await arcade.fingers.down(1, thumb);
  await arcade.advance(0.5);
  await arcade.tap('Pause');
  const paused = await arcade.inspect();
  expect(paused.phase).toBe('paused');
  await arcade.tap('Resume');
  await arcade.advance(1);
  expect(await arcade.inspect()).toMatchObject({ phase: 'paused', tick: paused.tick });
  await arcade.advance(0.6);
  for (const x of [20, 80]) {
    await arcade.fingers.move(1, { x: thumb.x + x, y: thumb.y });
    await arcade.advance(0.1);
  }
  expect((await arcade.inspect()).players[0].x).toBeGreaterThan(paused.players[0].x + 50);
});

test('the keyboard starts, pauses and resumes, and never scrolls the page', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pong/ladder?seed=7');
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (window.wasPrevented = event.defaultPrevented)),
  );
  await page.keyboard.press('ArrowRight');
  expect([await arcade.phase(), await page.evaluate(() => window.wasPrevented)]).toEqual([
    'playing',
    true,
  ]);
  await arcade.advance(0.5);
  await page.keyboard.press('Escape');
  await expect(arcade.button('Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await arcade.phase()).toBe('paused');
  await arcade.advance(1.6);
  expect(await arcade.phase()).toBe('playing');
});

test('no frames are asked for on menus, before the start, in a pause or behind a settled result', async ({
  arcade,
}) => {
  const isStill = async () => {
    await arcade.advance(0);
    expect(await arcade.advance(1)).toBe(0);
  };
  await arcade.open();
  expect(await arcade.advance(1)).toBeGreaterThanOrEqual(60);
  await arcade.advance(3.9);
  await isStill();
  for (const hash of [
    '#/scores',
    '#/settings',
    '#/asteroids/guide',
    '#/asteroids/classic?seed=7',
  ]) {
    await arcade.go(hash);
    await isStill();
  }
  await arcade.start();
  await arcade.advance(1);
  await arcade.tap('Pause');
  await isStill();
  await arcade.resume();
  await arcade.playByTouch();
  await arcade.advance(60, 12);
  await isStill();
});

for (const hash of ['#/breakout/campaign?seed=7', '#/pong/ladder?seed=7']) {
  test(`${hash} draws the paddle where the finger is in the very next frame, at every rate`, async ({
    arcade,
  }) => {
    await arcade.open(hash);
    const thumb = await arcade.at(0.5, 0.9);
    await arcade.fingers.down(1, thumb);
    await arcade.advance(0.1);
    const { y } = (await arcade.inspect()).players[0];
    // The ends of the paddle: the first and last solid pixels of its row.
    const drawnX = () =>
      arcade.canvas.evaluate((canvas, row) => {
        const pixels = canvas.getContext('2d').getImageData(0, row, canvas.width, 1).data;
        const alphas = pixels.filter((_, index) => index % 4 === 3);
        return (alphas.indexOf(255) + alphas.lastIndexOf(255)) / 2;
      }, y);

    // At 1,000 Hz the frame runs no tick at all.
    for (const [index, hertz] of [30, 60, 90, 120, 144, 1000].entries()) {
      await arcade.fingers.move(1, { x: thumb.x + (index % 2 ? 40 : -40), y: thumb.y });
      await arcade.advance(0, hertz);
      const drawn = await drawnX();
      await arcade.advance(0);
      expect(Math.abs(drawn - (await arcade.inspect()).players[0].x)).toBeLessThan(1.5);
    }
  });
}

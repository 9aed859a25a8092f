// What phones do to a game in play.
import type { Arcade } from './support/arcade';
import { expectRuns } from './support/database';
import { DEFAULT_RUNS, expect, test } from './support/test';

const canvasSize = (arcade: Arcade) =>
  arcade.canvas.evaluate(({ width, height }) => [width, height]);
const fire = (arcade: Arcade, type: string) =>
  arcade.page.evaluate((name) => dispatchEvent(new Event(name)), type);

const INTERRUPTIONS: Record<string, (arcade: Arcade) => Promise<unknown>> = {
  'hiding the app': async (arcade) => {
    await arcade.setHidden(true);
    await arcade.setHidden(false);
  },
  'losing the focus': (arcade) => fire(arcade, 'blur'),
  'a cancel of every touch': (arcade) => arcade.fingers.cancel(),
  'a gamepad that goes': (arcade) => fire(arcade, 'gamepaddisconnected'),
  rotation: (arcade) => arcade.rotate(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} pauses and saves, and leaves no key or stick held`, async ({ arcade }) => {
    await arcade.open('#/asteroids/arcade?seed=7');
    const thumb = await arcade.at(0.25, 0.85);
    await arcade.fingers.down(1, thumb);
    await arcade.advance(0.1);
    const { players, score } = await arcade.inspect();
    await arcade.fingers.move(1, { x: thumb.x + 50, y: thumb.y });
    await arcade.page.keyboard.down('ArrowUp');
    await interrupt(arcade);
    await expect.poll(() => arcade.phase()).toBe('paused');
    await expectRuns(arcade.page, [{ score, isFinished: false }]);

    const paused = await arcade.inspect();
    if (name !== 'rotation') expect(paused.players).toEqual(players);
    await arcade.resume();
    await arcade.advance(0.5);
    expect((await arcade.inspect()).players).toEqual(paused.players);
  });
}

for (const { path, hash } of DEFAULT_RUNS) {
  test(`${path} goes on unchanged after a rotation, inside the screen`, async ({ arcade }) => {
    await arcade.open(hash);
    const before = await arcade.playByTouch(3);
    await arcade.rotate();
    const { phase, state, field } = await arcade.inspect();
    expect({ phase, state }).toEqual({ phase: 'paused', state: before.state });
    expect(
      Math.min(field.x, field.y, 844 - field.x - field.width, 390 - field.y - field.height),
    ).toBeCloseTo(0);
  });
}

test('a run that has not begun takes the new shape of the screen', async ({ arcade }) => {
  await arcade.open('#/breakout/campaign');
  await arcade.rotate();
  const { phase, field } = await arcade.inspect();
  expect(phase).toBe('ready');
  expect((field.width * field.height) / (844 * 390)).toBeGreaterThan(0.8);
});

for (const [deviceScaleFactor, size] of [
  [2.625, [1024, 2216]],
  [4, [1170, 2532]],
] as const) {
  test.describe(`at ${deviceScaleFactor}×`, () => {
    test.use({ deviceScaleFactor });
    test("the canvas has the device's resolution, up to 3×", async ({ arcade }) => {
      await arcade.open('#/pong/ladder');
      expect(await canvasSize(arcade)).toEqual(size);
    });
  });
}

test('the field and the buttons keep clear of a notch and the home indicator', async ({
  arcade,
}) => {
  await arcade.cdp.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { top: 47, bottom: 34, left: 5, right: 5 },
  });
  await arcade.open('#/asteroids/arcade');
  const { field } = await arcade.inspect();
  expect(field.y).toBeGreaterThanOrEqual(46.99);
  expect(field.y + field.height).toBeLessThanOrEqual(810.01);
  expect((field.width * field.height) / (390 * 844)).toBeGreaterThan(0.8);
  expect((await arcade.button('Pause').boundingBox())!.y).toBeGreaterThan(47);
});

test('a blank canvas is painted again on return and on a restored context, even when paused', async ({
  arcade,
}) => {
  await arcade.open('#/breakout/campaign');
  await arcade.playByTouch(1);
  await arcade.tap('Pause');
  const { canvas } = arcade;
  const hasPaint = () =>
    canvas.evaluate((element) =>
      element.getContext('2d').getImageData(0, 0, 1170, 2532).data.some(Boolean),
    );
  await arcade.advance(0);
  for (const comeBack of [
    () => arcade.setHidden(false),
    () => canvas.dispatchEvent('contextrestored'),
  ]) {
    await canvas.evaluate((element) => element.getContext('2d').reset());
    expect(await hasPaint()).toBe(false);
    await comeBack();
    expect(await hasPaint()).toBe(true);
  }
});

test('play blocks zoom, selection and long-press menus; menus keep pinch zoom', async ({
  arcade,
}) => {
  const main = arcade.page.getByRole('main');
  await arcade.open('#/pong/ladder');
  await expect(main).toHaveCSS('touch-action', 'none');
  await expect(main).toHaveCSS('user-select', 'none');
  const allowed = await arcade.page.evaluate(() =>
    ['touchstart', 'contextmenu'].filter((type) =>
      document
        .elementFromPoint(30, 30)
        .dispatchEvent(new TouchEvent(type, { bubbles: true, cancelable: true })),
    ),
  );
  expect(allowed).toEqual([]);
  await arcade.go('#/settings');
  await expect(main).toHaveCSS('touch-action', 'auto');
});

test("the screen stays on only in play, and Android's Back pauses, then leaves", async ({
  arcade,
}) => {
  const { page } = arcade;
  await page.addInitScript(() => {
    if (!isSecureContext) return;
    window.locks = 0;
    navigator.wakeLock.request = async () => (
      window.locks++,
      { release: async () => window.locks-- }
    );
    window.CloseWatcher = class extends CloseWatcher {
      constructor(options) {
        super(options);
        window.pressBack = () => this.requestClose();
      }
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await arcade.open('#/pong/ladder?seed=7');
  expect(await locks()).toBe(0);
  await arcade.playByTouch(0.5);
  expect(await locks()).toBe(1);
  await page.evaluate(() => window.pressBack());
  expect([await arcade.phase(), await locks()]).toEqual(['paused', 0]);
  await arcade.resume();
  expect(await locks()).toBe(1);
  await arcade.tap('Pause');
  await page.getByRole('dialog').evaluate((dialog) => dialog.requestClose());
  await expect(page.getByRole('link', { name: 'Continue Pong' })).toBeVisible();
});

test('a wake lock that was refused is asked for again on the next tap', async ({ arcade }) => {
  await arcade.page.addInitScript(() => {
    if (!isSecureContext) return;
    window.requests = 0;
    navigator.wakeLock.request = async () => {
      if (++window.requests === 1) throw new DOMException('No tap yet', 'NotAllowedError');
      return { release: async () => {} };
    };
  });
  await arcade.open('#/pong/ladder?seed=7');
  await arcade.start();
  await arcade.start();
  expect(await arcade.page.evaluate(() => window.requests)).toBe(2);
});

test('where the browser will not undo a zoom, no finger starts play until it is pinched out', async ({
  arcade,
}) => {
  const { page } = arcade;
  const zoomTo = (scale: number) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, 'scale', { value, configurable: true });
      visualViewport!.dispatchEvent(new Event('resize'));
    }, scale);
  await arcade.open('#/pong');
  await zoomTo(3);
  await arcade.tap(page.getByRole('link', { name: 'Play Ladder' }));
  await expect(arcade.canvas).toBeVisible();
  await arcade.fingers.tap(await arcade.at(0.3, 0.85));
  expect(await arcade.phase()).toBe('ready');
  await expect(page.getByRole('main')).toHaveCSS('touch-action', 'auto');
  await zoomTo(1);
  await arcade.start();
});

// Every setting, from its control to its effect. The volumes' effect is in sound.spec.ts.
import type { Arcade } from './support/arcade';
import { readDatabase } from './support/database';
import { expect, test } from './support/test';

const BREAKOUT = '#/breakout/campaign?seed=7';

async function change(
  arcade: Arcade,
  role: 'switch' | 'radio' | 'slider',
  name: string,
  value?: string,
) {
  await (arcade.page.url() === 'about:blank' ? arcade.open('#/settings') : arcade.go('#/settings'));
  const settings = async () =>
    Object.values(await readDatabase(arcade.page)).filter(({ kind }) => kind === 'setting');
  const before = await settings();
  const control = arcade.page.getByRole(role, { name });
  await (value === undefined ? control.tap() : control.fill(value));
  await expect.poll(settings).not.toEqual(before);
}

/** The colour of the first player's paddle. */
async function paddleColour(arcade: Arcade) {
  const [{ x, y }] = (await arcade.inspect()).players;
  return arcade.canvas.evaluate(
    (canvas, at) => [...canvas.getContext('2d').getImageData(at[0], at[1], 1, 1).data].join(),
    [x + 20, y],
  );
}

test('the theme follows the system live, canvas included, until one is chosen', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/pong/ladder');
  const dark = await paddleColour(arcade);
  expect(dark).toBe('76,201,240,255');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => paddleColour(arcade)).toBe('47,184,240,255');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 242, 232)');
  await expect(page.locator('[name=theme-color]')).toHaveAttribute('content', '#f6f2e8');
  await change(arcade, 'radio', 'Dark');
  await arcade.open('#/pong/ladder');
  expect(await paddleColour(arcade)).toBe(dark);
});

test('reduced motion, by system or by setting, stills the home cards and leaves the pace alone', async ({
  arcade,
}) => {
  const SECONDS = 120;
  // Its frames are an exact binary fraction, so no rounding moves a tick from one to the next.
  const HERTZ = 16;
  async function observe() {
    await arcade.go(`${BREAKOUT}&bot`);
    await arcade.advance(SECONDS, HERTZ);
    const { tick } = await arcade.inspect();
    await arcade.go('#/');
    await arcade.page.locator('.preview canvas').first().waitFor();
    return { tick, isHomeMoving: (await arcade.advance(0.5, HERTZ)) > 1 };
  }
  await arcade.open();
  const { tick, isHomeMoving } = await observe();
  // Slow motion has cost the run some ticks.
  expect([tick < SECONDS * 120 - 20, isHomeMoving]).toEqual([true, true]);
  await arcade.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await observe()).toEqual({ tick, isHomeMoving: false });
  await arcade.page.emulateMedia({ reducedMotion: 'no-preference' });
  await change(arcade, 'switch', 'Reduce motion');
  expect(await observe()).toEqual({ tick, isHomeMoving: false });
});

test.describe('on a 3× screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the battery saver draws at 2× and 60 frames a second, at full speed', async ({
    arcade,
  }) => {
    await change(arcade, 'switch', 'Battery saver');
    await arcade.go('#/pong/ladder?bot&seed=7');
    await arcade.canvas.evaluate((canvas) => {
      window.draws = 0;
      canvas.getContext('2d').clearRect = () => window.draws++;
    });
    await arcade.advance(1, 120);
    expect(Math.abs((await arcade.page.evaluate(() => window.draws)) - 60)).toBeLessThanOrEqual(1);
    expect(Math.abs((await arcade.inspect()).tick - 120)).toBeLessThanOrEqual(2);
    await expect(arcade.canvas).toHaveJSProperty('width', 780);
  });
});

test('vibration can be turned off', async ({ arcade }) => {
  await arcade.page.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
  async function buzzes() {
    await arcade.open(`${BREAKOUT}&bot`);
    await arcade.fingers.tap(await arcade.at(0.5, 0.5));
    await arcade.advance(20, 12);
    return arcade.page.evaluate(() => window.hasBuzzed === true);
  }
  expect(await buzzes()).toBe(true);
  await change(arcade, 'switch', 'Vibration');
  expect(await buzzes()).toBe(false);
});

test('left-handed swaps the sticks', async ({ arcade }) => {
  await change(arcade, 'switch', 'Left-handed');
  await arcade.go('#/asteroids/arcade?seed=7');
  const [start] = (await arcade.inspect()).players;
  async function push(shareX: number) {
    const thumb = await arcade.at(shareX, 0.85);
    await arcade.fingers.down(1, thumb);
    await arcade.fingers.move(1, { x: thumb.x, y: thumb.y - 50 });
    await arcade.advance(0.7);
    await arcade.fingers.up(1);
    return start.y - (await arcade.inspect()).players[0].y;
  }
  expect(await push(0.25)).toBe(0);
  expect(await push(0.75)).toBeGreaterThan(10);
});

test('drag sensitivity scales a drag', async ({ arcade }) => {
  async function travel() {
    await arcade.go('#/breakout/endless?seed=7');
    const [start] = (await arcade.inspect()).players;
    const thumb = await arcade.at(0.3, 0.9);
    await arcade.fingers.down(1, thumb);
    await arcade.fingers.move(1, { x: thumb.x + 40, y: thumb.y });
    await arcade.advance(0);
    const distance = (await arcade.inspect()).players[0].x - start.x;
    await arcade.fingers.up(1);
    await arcade.endRun();
    return distance;
  }
  await arcade.open('#/settings');
  const usual = await travel();
  await change(arcade, 'slider', 'Drag sensitivity', '2');
  expect((await travel()) / usual).toBeCloseTo(2, 1);
});

test('a slower game runs at 70%, and says so from start to end', async ({ arcade }) => {
  const { page } = arcade;
  await change(arcade, 'switch', 'Slow speed');
  await arcade.go(BREAKOUT);
  await expect(page.getByText('Slow speed')).toBeVisible();
  await arcade.start();
  await arcade.advance(1);
  expect(Math.abs((await arcade.inspect()).tick - 84)).toBeLessThanOrEqual(1);
  await expect(page.getByText('Slow', { exact: true })).toBeVisible();

  // Once slowed, it stays slowed.
  await change(arcade, 'switch', 'Slow speed');
  await arcade.go('#/');
  await expect(page.getByRole('article').first()).toContainText('Slow speed');
  await arcade.go(BREAKOUT);
  await arcade.resume();
  await arcade.playPast();
  await arcade.endRun();
  await expect(page.getByRole('dialog')).toContainText('Slow speed');
  await arcade.go('#/breakout');
  await expect(page.locator('h3:text("At slow speed") + ol li')).toHaveCount(1);
  await expect(page.locator('.score-list li')).toHaveCount(1);
});

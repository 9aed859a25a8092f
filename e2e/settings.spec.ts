// Every setting, from its control to its effect. The volumes' effect is in sound.spec.ts.
import type { Arcade } from './support/arcade';
import { readDatabase, storedRuns } from './support/database';
import { expect, test } from './support/test';

const BREAKOUT = '#/breakout/campaign?seed=7';

async function change(
  arcade: Arcade,
  role: 'switch' | 'radio' | 'slider' | 'textbox',
  name: string,
  value?: string,
) {
  await arcade.open('#/settings');
  const before = await readDatabase(arcade.page);
  const control = arcade.page.getByRole(role, { name });
  await (value === undefined ? control.tap() : control.fill(value));
  await expect.poll(() => readDatabase(arcade.page)).not.toEqual(before);
}

/** The colour at the centre of the first player's paddle. */
async function paddleColour(arcade: Arcade) {
  const [{ x, y }] = (await arcade.inspect()).players;
  return arcade.page
    .locator('canvas')
    .evaluate(
      (canvas, at) =>
        [...canvas.getContext('2d').getImageData(at[0] * 3, at[1] * 3, 1, 1).data].join(),
      [x + 20, y],
    );
}

test('the theme follows the system live, canvas included, until one is chosen', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/pong/ladder');
  expect(await paddleColour(arcade)).toBe('76,201,240,255');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => paddleColour(arcade)).toBe('10,111,150,255');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 242, 232)');
  await expect(page.locator('[name=theme-color]')).toHaveAttribute('content', '#f6f2e8');
  await change(arcade, 'radio', 'Dark');
  await arcade.open('#/pong/ladder');
  expect(await paddleColour(arcade)).toBe('76,201,240,255');
});

test('reduced motion, by setting or by system, removes slow motion and stills the home cards', async ({
  arcade,
}) => {
  async function lostTicks() {
    await arcade.open(`${BREAKOUT}&bot`);
    await arcade.advance(120);
    return 120 * 120 - (await arcade.inspect()).tick;
  }
  expect(await lostTicks()).toBeGreaterThan(10);
  await arcade.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await lostTicks()).toBeLessThanOrEqual(1);
  await arcade.page.emulateMedia({ reducedMotion: 'no-preference' });
  await change(arcade, 'switch', 'Reduce motion');
  expect(await lostTicks()).toBeLessThanOrEqual(1);
  await arcade.go('#/');
  expect(await arcade.advance(1)).toBe(0);
});

test('the battery saver draws at 2× and 60 frames a second, at full speed', async ({ arcade }) => {
  await change(arcade, 'switch', 'Battery saver');
  await arcade.open('#/pong/ladder?bot&seed=7');
  await arcade.page.locator('canvas').evaluate((canvas) => {
    window.draws = 0;
    canvas.getContext('2d').clearRect = () => window.draws++;
  });
  await arcade.advance(1, 120);
  expect(Math.abs((await arcade.page.evaluate(() => window.draws)) - 60)).toBeLessThanOrEqual(1);
  expect(Math.abs((await arcade.inspect()).tick - 120)).toBeLessThanOrEqual(2);
  await expect(arcade.page.locator('canvas')).toHaveJSProperty('width', 780);
});

test('vibration can be turned off', async ({ arcade }) => {
  await arcade.page.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
  async function buzzes() {
    await arcade.open(`${BREAKOUT}&bot`);
    await arcade.fingers.tap(await arcade.at(0.5, 0.5));
    await arcade.advance(20);
    return arcade.page.evaluate(() => window.hasBuzzed === true);
  }
  expect(await buzzes()).toBe(true);
  await change(arcade, 'switch', 'Vibration');
  expect(await buzzes()).toBe(false);
});

test('left-handed swaps the sticks', async ({ arcade }) => {
  await change(arcade, 'switch', 'Left-handed');
  await arcade.open('#/asteroids/arcade?seed=7');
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
    await arcade.open('#/breakout/endless?seed=7');
    const [start] = (await arcade.inspect()).players;
    const thumb = await arcade.at(0.3, 0.9);
    await arcade.fingers.down(1, thumb);
    await arcade.fingers.move(1, { x: thumb.x + 40, y: thumb.y });
    await arcade.advance(0);
    const distance = (await arcade.inspect()).players[0].x - start.x;
    await arcade.fingers.up(1);
    await arcade.endRun();
    await expect
      .poll(async () => (await storedRuns(arcade.page)).some((run) => run.suspended))
      .toBe(false);
    return distance;
  }
  const usual = await travel();
  await change(arcade, 'slider', 'Drag sensitivity', '2');
  expect((await travel()) / usual).toBeCloseTo(2, 1);
});

test('a slower game runs at 70%, and its score is marked and ranked apart', async ({ arcade }) => {
  await change(arcade, 'switch', 'Slower games');
  await arcade.open(BREAKOUT);
  await arcade.start();
  await arcade.advance(1);
  expect(Math.abs((await arcade.inspect()).tick - 84)).toBeLessThanOrEqual(1);
  await arcade.advance(6);
  await arcade.endRun();
  await expect(arcade.page.getByRole('dialog')).toContainText('Slow speed');
  await arcade.go('#/breakout');
  await expect(arcade.page.locator('h3:text("At slow speed") + ol li')).toHaveCount(1);
  await expect(arcade.page.getByRole('listitem')).toHaveCount(1);
});

test('a name is optional, goes on the score with the date, and is remembered', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open(BREAKOUT);
  await arcade.playByTouch(6);
  await arcade.endRun();
  await page.getByRole('textbox', { name: 'Your name' }).pressSequentially('Was <b>');
  await arcade.tap('Play again');
  await expect.poll(() => arcade.phase()).toBe('ready');
  await arcade.playByTouch(6);
  await arcade.endRun();
  await arcade.go('#/scores');
  const row = new RegExp(`Was <b>.*${new Date().getFullYear()}`);
  await expect(page.locator('.score-list li')).toHaveText([row, row]);
  await expect(page.getByRole('img', { name: /^Scores of recent runs/ })).toBeVisible();
});

import type { Arcade } from './support/arcade';
import { playerX } from './support/steering';
import { DEFAULT_RUNS, expect, test } from './support/test';

const BUTTONS = { south: 0, east: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

async function openWithPads(arcade: Arcade, hash: string) {
  await arcade.page.addInitScript(() => {
    const pad = () => ({
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    });
    window.pads = [pad(), pad()];
    navigator.getGamepads = () => window.pads;
    // The menus' poll is stepped too.
    window.setInterval = (poll) => (window.pollPads = poll);
  });
  await arcade.open(hash);
  await arcade.page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
}

async function press({ page }: Arcade, ...names: (keyof typeof BUTTONS)[]) {
  for (const name of names) {
    await page.evaluate((index) => {
      for (const pressed of [true, false]) {
        window.pads[0].buttons[index].pressed = pressed;
        window.pollPads();
      }
    }, BUTTONS[name]);
  }
}

const tilt = ({ page }: Arcade, pad: number, axes: number[]) =>
  page.evaluate(([index, values]) => (window.pads[index].axes = values), [pad, axes]);

test('a gamepad works the menus', async ({ arcade }) => {
  const { page } = arcade;
  await openWithPads(arcade, '#/');
  await press(arcade, 'down', 'right', 'south');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await press(arcade, 'down', 'down', 'down', 'right', 'right', 'south');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await press(arcade, 'down', 'down', 'down', 'left');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveAttribute(
    'aria-valuetext',
    '70%',
  );
  await press(arcade, 'east');
  await expect(page.getByRole('heading', { name: 'Pocket Arcade' })).toBeVisible();
});

for (const { path, hash } of DEFAULT_RUNS) {
  test(`a gamepad starts, plays, pauses and resumes ${path}`, async ({ arcade }) => {
    await openWithPads(arcade, hash);
    await press(arcade, 'south');
    await tilt(arcade, 0, [0.1, 0, 0, 0]);
    const before = await arcade.inspect();
    await arcade.advance(0.3);
    const atRest = await arcade.inspect();
    expect(playerX(atRest)).toBeCloseTo(playerX(before), 6);
    // In a scrolling world the player flies on up the screen by itself.
    if (atRest.scroll.y === 0) expect(atRest.players[0]).toEqual(before.players[0]);
    await tilt(arcade, 0, [1, 0, 0, 0]);
    await arcade.advance(0.8);
    expect(playerX(await arcade.inspect())).toBeGreaterThan(playerX(before) + 20);
    await tilt(arcade, 0, [0, 0, 0, 0]);
    await press(arcade, 'start');
    await expect(arcade.button('Resume')).toBeFocused();
    await press(arcade, 'start');
    await arcade.advance(1.6);
    expect(await arcade.phase()).toBe('playing');
  });
}

for (const hash of ['#/pong/versus?seed=7', '#/asteroids/coop?seed=7']) {
  test(`two gamepads are two players in ${hash}`, async ({ arcade }) => {
    await openWithPads(arcade, hash);
    await press(arcade, 'south');
    const before = (await arcade.inspect()).players;
    await tilt(arcade, 0, [1, 0, 0, 0]);
    await tilt(arcade, 1, [-1, 0, 0, 0]);
    await arcade.advance(0.8);
    const after = (await arcade.inspect()).players;
    expect(after.map(({ x }, seat) => Math.sign(x - before[seat].x))).toEqual([1, -1]);
  });
}

test('a gamepad picks from a list', async ({ arcade }) => {
  const { page } = arcade;
  await openWithPads(arcade, '#/settings');
  const list = page.getByRole('combobox', { name: 'Language' });
  const hasFocus = () => list.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 30 && !(await hasFocus()); presses++) await press(arcade, 'down');
  await press(arcade, 'right');
  const picked = await list.inputValue();
  await press(arcade, 'south');
  await expect(page.locator('html')).toHaveAttribute('lang', picked);
  await arcade.open('#/settings');
  await expect(page.getByRole('combobox')).toHaveValue(picked);
});

test('buttons that are still being pressed as a run ends do not dismiss its result', async ({
  arcade,
}) => {
  await openWithPads(arcade, '#/pong/ladder?seed=7');
  await arcade.holdTimers();
  await arcade.playByTouch();
  for (const button of ['south', 'south', 'south', 'east', 'east', 'east'] as const) {
    await press(arcade, button);
    await arcade.stepTimers(0.5);
    expect(await arcade.phase()).toBe('over');
  }
  await arcade.stepTimers(0.5);
  await press(arcade, 'south');
  await arcade.expectPhase('ready');
});

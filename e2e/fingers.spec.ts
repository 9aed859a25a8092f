// Real hands: palms, changing thumbs, and a thumb that never leaves the glass.
import type { Arcade } from './support/arcade';
import { installShareSheet } from './support/devices';
import { drag, travelDuring } from './support/steering';
import { DEFAULT_RUNS, expect, test } from './support/test';

const PALM = { x: 6, y: 640 };
const THUMB = { x: 90, y: 720 };
/** Far less than any game makes of the drags here, and far more than drift. */
const MOVED_PIXELS = 15;
/** More than this at once is a ship that wraps round the field. */
const WRAPPED_PIXELS = 250;

/** Drags a finger, and expects the player to go that way. A ship takes a moment to turn round. */
async function expectToFollow(arcade: Arcade, finger: number, pixels: number) {
  const travels = [await travelDuring(arcade, () => drag(arcade, finger, pixels))];
  const follows = (travel: number) =>
    travel * Math.sign(pixels) > MOVED_PIXELS && Math.abs(travel) < WRAPPED_PIXELS;
  while (!travels.some(follows) && travels.length < 5) travels.push(await travelDuring(arcade));
  expect(travels.some(follows), `a drag of ${pixels} gave ${travels.join()}`).toBe(true);
}

for (const { path, hash } of DEFAULT_RUNS) {
  test(`${path} follows the moving thumb past a palm, a change of thumbs and a pause`, async ({
    arcade,
  }) => {
    const { fingers } = arcade;
    await arcade.open(hash);
    await fingers.down(1, PALM);
    await fingers.down(2, THUMB);
    await expectToFollow(arcade, 2, 60);

    await fingers.down(3, { x: 170, y: 760 });
    await fingers.up(2);
    await expectToFollow(arcade, 3, -70);

    await arcade.tap('Pause');
    await arcade.resume();
    await expectToFollow(arcade, 3, 140);
  });
}

test('a key held through a pause works after the count-in, and a tap during it is dropped', async ({
  arcade,
}) => {
  const { keyboard } = arcade.page;
  async function pauseAround(action: () => Promise<unknown>) {
    await keyboard.press('Escape');
    await keyboard.press('Escape');
    await arcade.advance(0.5);
    await action();
    await arcade.advance(1.1);
    expect(await arcade.phase()).toBe('playing');
  }
  await arcade.open('#/asteroids/arcade?seed=7');
  await keyboard.press('Enter');
  await arcade.advance(0.2);
  const { players } = await arcade.inspect();
  await pauseAround(() => keyboard.press('KeyH'));
  await arcade.advance(1);
  expect((await arcade.inspect()).players).toEqual(players);
  await keyboard.press('KeyH');
  await arcade.advance(1);
  expect((await arcade.inspect()).players).not.toEqual(players);

  await arcade.go('#/breakout/campaign?seed=7');
  const travel = await travelDuring(arcade, async () => {
    await keyboard.down('ArrowRight');
    await arcade.advance(0.05);
    await pauseAround(async () => {});
  });
  expect(travel).toBeGreaterThan(100);
});

test.describe('at a desk', () => {
  test.use({ hasTouch: false, isMobile: false, deviceScaleFactor: 1 });

  test("a nudged mouse leaves a keyboard player's paddle alone", async ({ arcade }) => {
    const { mouse, keyboard } = arcade.page;
    for (const path of ['breakout/campaign', 'pong/ladder']) {
      await arcade.open(`#/${path}?seed=7`);
      await mouse.move(40, 700);
      await keyboard.down('ArrowRight');
      await arcade.advance(0.6);
      await keyboard.up('ArrowRight');
      await arcade.advance(0.3);
      expect(await travelDuring(arcade, () => mouse.move(44, 702)), path).toBeCloseTo(0);
      expect(await travelDuring(arcade, () => mouse.move(110, 700)), path).toBeLessThan(-50);
    }
  });

  test('the hints name the keys, and the one that starts', async ({ arcade }) => {
    await arcade.open();
    for (const hash of [...DEFAULT_RUNS.map((run) => run.hash), '#/pong/versus']) {
      await arcade.go(hash);
      await expect(arcade.page.getByText('Enter starts. Esc or P pauses.')).toBeVisible();
      await expect(arcade.page.getByText(/←|arrows/i).first()).toBeVisible();
      await arcade.page.keyboard.press('Enter');
      expect(await arcade.phase()).toBe('playing');
    }
  });
});

test('with a thumb on the glass, every kind of control takes a tap, once', async ({ arcade }) => {
  const { page, fingers } = arcade;
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const shared = await installShareSheet(page);
  await arcade.open('#/breakout/campaign?seed=7');
  await fingers.down(1, { x: 20, y: 200 });
  await arcade.advance(0.5);

  await arcade.tap('Pause');
  await arcade.tap(page.getByText('Sound and controls'));
  await arcade.tap(page.getByRole('switch', { name: 'Left-handed' }));
  await expect(page.getByRole('switch', { name: 'Left-handed' })).toBeChecked();
  await arcade.tap(page.getByRole('radio').last());
  await expect(page.getByRole('radio').last()).toBeChecked();
  await arcade.tap(page.getByRole('slider', { name: 'Effects' }));
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.5');
  await arcade.tap(link('How to play'));
  await expect(page.getByRole('heading', { name: 'How to play Breakout' })).toBeVisible();
  await arcade.tap(link('Back'));
  await arcade.resume();

  // The thumb's own screen has gone and come back, so it lands again.
  await fingers.up(1);
  await fingers.tap(THUMB);
  await fingers.down(1, { x: 20, y: 100 });
  await arcade.advanceUntil(({ score }) => score > 0, { stepSeconds: 1 });
  await arcade.endRun();
  await arcade.tap('Share');
  await expect.poll(() => shared).toHaveLength(1);
  await arcade.tap(page.getByRole('textbox', { name: 'Your name' }));
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeFocused();
  await arcade.tap(link('Home'));
  await arcade.tap(link('Settings'));
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  expect(shared).toHaveLength(1);
});

test('a thumb that has rested on a button does not press it as it lifts', async ({ arcade }) => {
  const { page, fingers } = arcade;
  await arcade.open('#/settings');
  const back = await arcade.centreOf(page.getByRole('link', { name: 'Back' }));
  const light = page.getByRole('radio', { name: 'Light' });
  const tapped = await arcade.centreOf(light);
  await fingers.down(1, back);
  await fingers.tap(tapped);
  await expect(light).toBeChecked();
  await fingers.up(1);
  await arcade.advance(0);
  await expect(light).toBeVisible();
});

test('a pinch on a menu is undone for play, and allowed again after it', async ({ arcade }) => {
  const { page, fingers } = arcade;
  const scale = () => page.evaluate(() => visualViewport!.scale);
  async function pinchIn() {
    await fingers.down(1, { x: 170, y: 140 });
    await fingers.down(2, { x: 220, y: 140 });
    for (const spread of [20, 50, 80, 110]) {
      await fingers.moveTogether({
        1: { x: 170 - spread, y: 140 },
        2: { x: 220 + spread, y: 140 },
      });
    }
    await fingers.up(1);
    await fingers.up(2);
    await expect.poll(scale).toBeGreaterThan(1.5);
  }
  await arcade.open('#/breakout');
  await pinchIn();
  await page.getByRole('link', { name: 'Play Campaign' }).dispatchEvent('click');
  await expect.poll(scale).toBe(1);
  await arcade.advance(0);
  await arcade.start();
  await arcade.tap('Pause');
  await arcade.tap(page.getByRole('link', { name: 'Home' }));
  await page.getByRole('heading', { name: 'Pocket Arcade' }).waitFor();
  await pinchIn();
});

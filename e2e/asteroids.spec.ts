import type { Arcade } from './support/arcade';
import { OTHER_SCREENS } from './support/devices';
import type { Point } from './support/fingers';
import { aRun } from './support/games';
import { DEVICES, expect, test } from './support/test';

const LEFT = 1;
const RIGHT = 2;
const ARCADE = '#/asteroids/arcade?seed=7';

/** Lands a finger at shares of the field, and pushes it by some pixels. */
async function push(arcade: Arcade, finger: number, at: Point, by: Point) {
  const { x, y } = await arcade.at(at.x, at.y);
  await arcade.fingers.down(finger, { x, y });
  await arcade.fingers.move(finger, { x: x + by.x, y: y + by.y });
}

/** Which way each ship moves on the screen in the next while: -1, 0 or 1 on each axis. */
async function motion(arcade: Arcade, seconds = 0.6) {
  const before = (await arcade.inspect()).players;
  await arcade.advance(seconds);
  const way = (pixels: number) => (Math.abs(pixels) < 8 ? 0 : Math.sign(pixels));
  return (await arcade.inspect()).players.map(({ x, y }, seat) => [
    way(x - before[seat].x),
    way(y - before[seat].y),
  ]);
}

/** Which way the newest bullet flies on the screen. */
async function lineOfFire(arcade: Arcade) {
  const { state, field } = await arcade.inspect();
  const { velocityX, velocityY } = state.bullets.at(-1);
  const speeds = field.height > field.width ? [velocityY, -velocityX] : [velocityX, velocityY];
  return speeds.map((speed) => (Math.abs(speed) < 20 ? 0 : Math.sign(speed)));
}

async function openWith(arcade: Arcade, ...choices: string[]) {
  await arcade.open('#/settings');
  for (const name of choices) await arcade.page.getByRole('radio', { name, exact: true }).check();
  await arcade.go(ARCADE);
  await expect.poll(() => arcade.phase()).toBe('ready');
}

for (const [name, device] of Object.entries(DEVICES).slice(0, 2)) {
  test.describe(name, () => {
    test.use(device);

    test('twin sticks fly one way and fire another at once', async ({ arcade }) => {
      await arcade.open(ARCADE);
      await push(arcade, LEFT, { x: 0.25, y: 0.7 }, { x: 0, y: -50 });
      await push(arcade, RIGHT, { x: 0.75, y: 0.7 }, { x: -50, y: 0 });
      expect(await motion(arcade)).toEqual([[0, -1]]);
      expect(await lineOfFire(arcade)).toEqual([-1, 0]);
    });

    test('co-op starts with two thumbs, and each flies its own ship', async ({ arcade }) => {
      await arcade.open('#/asteroids/coop?seed=7');
      await push(arcade, LEFT, { x: 0.2, y: 0.7 }, { x: -50, y: 0 });
      expect(await arcade.phase()).toBe('ready');
      await push(arcade, RIGHT, { x: 0.8, y: 0.3 }, { x: 0, y: 50 });
      expect(await motion(arcade)).toEqual([
        [-1, 0],
        [0, 1],
      ]);
      const { state } = await arcade.inspect();
      expect(new Set(state.bullets.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
    });
  });
}

test('classic: a nudge turns, a push flies, and the button fires', async ({ arcade }) => {
  await openWith(arcade, 'Classic');
  await push(arcade, LEFT, { x: 0.25, y: 0.7 }, { x: 25, y: 0 });
  expect(await motion(arcade)).toEqual([[0, 0]]);
  expect((await arcade.inspect()).state.counts.shots).toBe(0);
  await arcade.fingers.tap(await arcade.at(0.8, 0.9));
  await arcade.advance(0.05);
  expect(await lineOfFire(arcade)).toEqual([1, 0]);
  await arcade.fingers.move(LEFT, await arcade.at(0.6, 0.7));
  expect(await motion(arcade)).toEqual([[1, 0]]);
});

test('one thumb on a fixed stick flies, and the gun fires by itself', async ({ arcade }) => {
  await openWith(arcade, 'One thumb', 'Fixed');
  await arcade.fingers.down(RIGHT, { x: 312, y: 716 });
  expect(await motion(arcade)).toEqual([[0, -1]]);
  expect(await lineOfFire(arcade)).toEqual([0, -1]);
});

test('the firing thumb reaches hyperspace while the other flies on', async ({ arcade }) => {
  await arcade.open(ARCADE);
  await push(arcade, LEFT, { x: 0.25, y: 0.7 }, { x: 0, y: -50 });
  await arcade.fingers.tap({ x: 222, y: 794 });
  await arcade.advance(0.1);
  expect((await arcade.inspect()).state).toMatchObject({
    counts: { jumps: 1 },
    ships: [{ thrust: 1 }],
  });
});

test('the result gives round, accuracy and time, while the rocks drift on', async ({ arcade }) => {
  await arcade.open('#/asteroids/classic?seed=7');
  await push(arcade, LEFT, { x: 0.25, y: 0.7 }, { x: 20, y: -50 });
  await arcade.advanceUntil(({ phase }) => phase === 'over', { stepSeconds: 1 });
  await arcade.advance(2);
  for (const label of ['round', 'accuracy', 'played']) {
    await expect(arcade.page.getByText(label, { exact: true })).toBeVisible();
  }
  const { rocks } = (await arcade.inspect()).state;
  await arcade.advance(0.5);
  expect((await arcade.inspect()).state.rocks[0].x).not.toBe(rocks[0].x);
});

test('a first run opens with a lesson, which a finger starts and a button skips', async ({
  arcade,
  page,
}) => {
  await arcade.open('#/asteroids/arcade');
  await arcade.start();
  await arcade.advance(0.1);
  await expect(page.getByText('Fly to the ring')).toBeVisible();
  await arcade.tap('Skip lesson');
  await arcade.advance(0.1);
  expect((await arcade.inspect()).state).toMatchObject({
    lesson: null,
    offer: null,
    rocks: { length: 5 },
  });
});

test('co-op offers the open ships, and only the preferences that it uses', async ({
  arcade,
  page,
}) => {
  // Twenty gold medals make a rank that opens the Wasp, and not yet the Lancer.
  const days = Array.from({ length: 20 }, (_, index) => `2026-03-${10 + index}`);
  await arcade.openWith(
    days.map((day) => aRun({ id: day, mode: 'daily', day, medal: 3 })),
    '#/asteroids',
  );
  await expect(page.getByText('Touch controls')).toBeVisible();
  await page.getByRole('radio', { name: /^Co-op/ }).check();
  await expect(page.getByText('Touch controls')).toBeHidden();
  await expect(page.getByRole('radio', { name: /^Lancer/ })).toBeDisabled();
  await page.getByRole('radio', { name: /^Wasp/ }).check();
  await page.getByRole('link', { name: /^Play/ }).click();
  await expect.poll(() => arcade.phase()).toBe('ready');
  expect((await arcade.inspect()).state.ships).toMatchObject([
    { model: 'wasp' },
    { model: 'wasp' },
  ]);
});

test.describe('desktop', () => {
  test.use(OTHER_SCREENS.desktop);

  test('keys fly, and the mouse aims and fires', async ({ arcade, page }) => {
    await arcade.open(ARCADE);
    await page.keyboard.down('ArrowUp');
    expect(await motion(arcade)).toEqual([[1, 0]]);
    await page.keyboard.up('ArrowUp');
    const [ship] = (await arcade.inspect()).players;
    await page.mouse.move(ship.x + 40, ship.y - 200);
    await page.mouse.down();
    await arcade.advance(0.3);
    expect((await lineOfFire(arcade))[1]).toBe(-1);
  });
});

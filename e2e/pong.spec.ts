import { rules } from '../src/games/pong/rules';
import { createBall } from '../src/games/pong/rules/ball';
import { facing, strikeX } from '../src/games/pong/rules/court';
import { SMASH } from '../src/games/pong/rules/tuning';
import type { Arcade } from './support/arcade';
import { OTHER_SCREENS } from './support/devices';
import type { Point } from './support/fingers';
import { aboutToWin, suspendedRun } from './support/pong';
import { DEVICES, expect, test } from './support/test';

const NEAR = 1;
const FAR = 2;
const THIRD = 3;
/** A paddle goes this much further than the finger that drags it. */
const GAIN = 1.25;

/** The court as the players see it: `along` from the near end to the far, `across` it. */
async function openCourt(arcade: Arcade, hash: string) {
  await arcade.open(hash);
  const { field } = await arcade.inspect();
  const isUpright = field.height > field.width;
  const breadth = Math.min(field.width, field.height);
  return {
    at: (along: number, across: number): Point => ({
      x: field.x + field.width * (isUpright ? across : along),
      y: field.y + field.height * (isUpright ? 1 - along : across),
    }),
    /** Where each paddle is after the next frame, as a share of the way across. */
    paddles: async () => {
      await arcade.advance(0);
      const { players } = await arcade.inspect();
      return players.map(({ x, y }) => (isUpright ? x - field.x : y - field.y) / breadth);
    },
  };
}

/** Stores a rally in which both ends are charged, and a ball is 0.3 s from each. */
async function suspendWithFullCharges(arcade: Arcade, screen) {
  const state = rules.create({ mode: 'versus', seed: 1, options: {}, screen });
  Object.assign(state, { tick: 1, playedTicks: 1, phase: 'rally' });
  state.balls = state.paddles.map(({ seat }) => ({
    ...createBall(strikeX(state.field, seat) + facing(seat) * 30, 200),
    velocityX: -facing(seat) * 100,
  }));
  for (const paddle of state.paddles) paddle.charge = SMASH.fullCharge;
  await arcade.store([suspendedRun(state)]);
}

const near = (...shares: number[]) => shares.map((share) => expect.closeTo(share, 2));

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use(device);

    test('two people each keep their own paddle', async ({ arcade }) => {
      const { fingers } = arcade;
      const { at, paddles } = await openCourt(arcade, '#/pong/versus?seed=7');

      await test.step('play starts when both hold a finger down', async () => {
        await fingers.down(NEAR, at(0.06, 0.5));
        await arcade.advance(0.2);
        expect(await arcade.phase()).toBe('ready');
        await fingers.down(FAR, at(0.94, 0.5));
        expect(await arcade.phase()).toBe('playing');
      });

      await test.step('both fingers move at once', async () => {
        await fingers.moveTogether({ [NEAR]: at(0.06, 0.3), [FAR]: at(0.94, 0.7) });
        expect(await paddles()).toEqual(near(0.5 - 0.2 * GAIN, 0.5 + 0.2 * GAIN));
      });

      await test.step('one crosses the middle', async () => {
        await fingers.move(NEAR, at(0.7, 0.5));
        expect(await paddles()).toEqual(near(0.5, 0.75));
        await fingers.move(NEAR, at(0.06, 0.5));
      });

      await test.step('a third finger takes nothing from a thumb that is moving', async () => {
        await fingers.down(THIRD, at(0.8, 0.2));
        const now = Date.now() / 1000 + 0.01;
        await fingers.moveTogether({ [FAR]: at(0.94, 0.6) }, now);
        await fingers.moveTogether({ [THIRD]: at(0.8, 0.4), [FAR]: at(0.94, 0.5) }, now + 0.016);
        expect(await paddles()).toEqual(near(0.5, 0.5));
        await fingers.up(THIRD);
      });

      await test.step('one lifts while the other plays on, and lands again without a jump', async () => {
        await fingers.up(FAR);
        await fingers.move(NEAR, at(0.06, 0.7));
        expect(await paddles()).toEqual(near(0.75, 0.5));
        expect(await arcade.phase()).toBe('playing');
        await fingers.down(FAR, at(0.9, 0.8));
        expect(await paddles()).toEqual(near(0.75, 0.5));
        await fingers.move(FAR, at(0.9, 0.6));
        expect(await paddles()).toEqual(near(0.75, 0.25));
      });
    });

    test('both people flick at once, and dragging never smashes', async ({ arcade }) => {
      const { fingers } = arcade;
      await suspendWithFullCharges(arcade, device.viewport);
      const { at } = await openCourt(arcade, '#/pong/versus');
      const flicks = async () => {
        await arcade.advance(0);
        return (await arcade.inspect()).state.paddles.map(({ flickTicks }) => flickTicks > 0);
      };
      await arcade.resume();
      await fingers.down(NEAR, at(0.04, 0.5));
      await fingers.down(FAR, at(0.96, 0.5));

      for (const across of [0.1, 0.9, 0.5]) {
        const along = across === 0.1 ? 0.09 : 0.04;
        await fingers.moveTogether({ [NEAR]: at(along, across), [FAR]: at(1 - along, across) });
        expect(await flicks()).toEqual([false, false]);
      }
      await fingers.moveTogether({ [NEAR]: at(0.11, 0.5), [FAR]: at(0.89, 0.5) });
      expect(await flicks()).toEqual([true, true]);
      await arcade.advance(0.35);
      const { balls, paddles } = (await arcade.inspect()).state;
      expect(balls).toMatchObject([
        { isSmash: true, hitter: 0 },
        { isSmash: true, hitter: 1 },
      ]);
      expect(paddles).toMatchObject([{ charge: 0 }, { charge: 0 }]);
    });

    test('a whole match, its tally and a rematch', async ({ arcade, page }) => {
      const { fingers } = arcade;
      const { at } = await openCourt(arcade, '#/pong/versus?seed=7');
      await fingers.down(NEAR, at(0.06, 0.5));
      await fingers.down(FAR, at(0.94, 0.5));
      await fingers.moveTogether({ [NEAR]: at(0.06, 0.1), [FAR]: at(0.94, 0.9) });
      const { state } = await arcade.advanceUntil(({ phase }) => phase === 'over');
      const [blue, amber] = state.points;
      const winner = blue > amber ? 'Blue' : 'Amber';
      const result = page.getByRole('dialog');
      await expect(result.getByRole('heading')).toHaveText(
        `${winner} wins 5–${Math.min(blue, amber)}`,
      );
      await expect(result).toContainText(new RegExp(`won by ${winner}\\s*1`));

      // The far player's thumb is still down.
      await fingers.up(NEAR);
      await arcade.tap('Play again');
      await expect.poll(async () => (await arcade.inspect())?.state.points).toEqual([0, 0]);
      await fingers.up(FAR);
      await fingers.down(NEAR, at(0.06, 0.5));
      await fingers.down(FAR, at(0.94, 0.5));
      await arcade.advance(3);
      expect(await arcade.inspect()).toMatchObject({ phase: 'playing', state: { phase: 'rally' } });
    });
  });
}

test('against the computer a thumb drags anywhere, and a lost match ends the ladder', async ({
  arcade,
  page,
}) => {
  const { at, paddles } = await openCourt(arcade, '#/pong/ladder?seed=7');
  // Anywhere will do, even the computer's half.
  await arcade.fingers.down(NEAR, at(0.7, 0.5));
  await arcade.fingers.move(NEAR, at(0.7, 0.86));
  expect((await paddles())[0]).toBeCloseTo(1 - 38 / 400);
  await arcade.fingers.up(NEAR);

  const { state } = await arcade.advanceUntil(({ phase }) => phase === 'over');
  expect(state.points[1]).toBe(3);
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('Lost to Rookie');
});

test('beating a rival offers its power, and opens a checkpoint', async ({ arcade, page }) => {
  await arcade.store([aboutToWin(3, DEVICES.phone.viewport)]);
  await arcade.open('#/pong');
  const checkpoints = page.getByRole('group', { name: 'Where to start' }).getByRole('radio');
  await expect(checkpoints.nth(1)).toBeDisabled();

  await arcade.go('#/pong/ladder');
  await arcade.resume();
  await arcade.advance(3);
  const sheet = page.getByRole('dialog', { name: /Sprinter offers/ });
  await expect(sheet.getByRole('img', { name: 'Banker, next' })).toBeVisible();
  await arcade.tap(sheet.getByRole('button', { name: /Give up Eager/ }));
  await arcade.advance(0.1);
  const run = await arcade.endRun();
  expect(run).toMatchObject({
    world: 'bumpers',
    state: { paddles: [{ perks: ['broad', 'swift'] }, {}] },
  });

  await arcade.go('#/pong');
  await expect(checkpoints.nth(2)).toBeDisabled();
  await checkpoints.nth(1).check();
  await arcade.tap(page.getByRole('link', { name: 'Play Ladder' }));
  await expect(page.locator('.intro')).toHaveText(/Rival 4 of 9(?!.*locked)/);
});

test('names stay text, and their pair gets a tally', async ({ arcade, page }) => {
  await arcade.open('#/pong');
  await page.getByRole('radio', { name: /^Versus/ }).check();
  await page.getByLabel('Name for Blue').fill('<b>Ann</b>');
  await page.getByLabel('Name for Amber').fill('نور');
  await arcade.tap(page.getByRole('link', { name: 'Play Versus' }));
  await page.locator('.hints').waitFor();
  const [blue, amber] = [await arcade.at(0.5, 0.94), await arcade.at(0.5, 0.06)];
  await arcade.fingers.down(NEAR, blue);
  await arcade.fingers.down(FAR, amber);
  await arcade.fingers.moveTogether({ [NEAR]: { ...blue, x: 20 }, [FAR]: { ...amber, x: 370 } });
  await arcade.advanceUntil(({ phase }) => phase === 'over');
  await expect(page.getByRole('dialog')).toContainText('won by \u2068<b>Ann</b>\u2069');
  await arcade.go('#/pong');
  await expect(page.getByRole('heading', { name: /<b>Ann<\/b>.* and .*نور/ })).toBeVisible();
});

for (const [way, viewport, keys] of [
  ['sideways', { width: 1200, height: 800 }, ['w', 'ArrowDown']],
  ['upright', { width: 600, height: 900 }, ['a', 'ArrowRight']],
] as const) {
  test.describe(`a keyboard, ${way}`, () => {
    test.use({ ...OTHER_SCREENS.desktop, viewport });

    test('moves both paddles at once', async ({ arcade, page }) => {
      const { paddles } = await openCourt(arcade, '#/pong/versus?seed=7');
      for (const key of keys) await page.keyboard.down(key);
      await arcade.advance(1);
      expect(await paddles()).toEqual(near(38 / 400, 1 - 38 / 400));
    });
  });
}

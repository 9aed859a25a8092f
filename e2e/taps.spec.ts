// A tap that was meant for one screen never destroys anything on the next.
import type { Locator } from '@playwright/test';
import type { Arcade } from './support/arcade';
import { expectRuns, readDatabase } from './support/database';
import { aRun, DEVICES, expect, test } from './support/test';

const RUN = '#/breakout/campaign?seed=7';
const DOUBLE_TAP_GAP_SECONDS = 0.3;

/** Where a button will rest once its sheet has risen, whether or not it can be pressed yet. */
function restingPlace(button: Locator) {
  return button.evaluate((element) => {
    for (const entrance of element.closest('.sheet')!.getAnimations()) entrance.finish();
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** The worst double tap that any screen allows: the second lands right on the confirmation. */
async function expectSecondTapIgnored(arcade: Arcade, title: string | RegExp) {
  const dialog = arcade.page.getByRole('dialog', { name: title });
  const confirmation = await restingPlace(dialog.locator('.danger'));
  await arcade.stepTimers(DOUBLE_TAP_GAP_SECONDS);
  await arcade.fingers.tap(confirmation);
  await arcade.advance(0);
  await expect(dialog).toBeVisible();
}

for (const device of ['phone', 'tablet'] as const) {
  test.describe(device, () => {
    test.use({ ...DEVICES[device], deviceScaleFactor: 1 });

    test('no confirmation is pressed by a double tap, and Cancel changes nothing', async ({
      arcade,
    }) => {
      const { page } = arcade;
      await arcade.openWith([aRun()], '#/breakout/editor?level=mine');
      await page.getByRole('application').tap();
      await arcade.go(RUN);
      await arcade.playByTouch(1);
      await arcade.suspend();
      const before = await readDatabase(page);
      await arcade.holdTimers();

      for (const [hash, button, title] of [
        [RUN, 'End run', 'End this run?'],
        ['#/breakout', 'New game', 'End the run in progress?'],
        ['#/breakout/editor', /^Delete/, /^Delete/],
        ['#/settings', 'Erase all data', 'Erase everything?'],
      ] as const) {
        await arcade.go(hash);
        await arcade.tap(button);
        await expectSecondTapIgnored(arcade, title);
        await arcade.tap('Cancel');
      }
      await arcade.go('#/breakout/campaign?seed=8');
      await expectSecondTapIgnored(arcade, 'You have a run in progress');
      expect(await readDatabase(page)).toEqual(before);

      await arcade.go('#/settings');
      await arcade.tap('Erase all data');
      await page.getByRole('dialog').waitFor();
      await arcade.tap('Erase all data');
      await expect(page.getByText('All data erased')).toBeVisible();
      expect(await readDatabase(page)).toEqual({});
    });
  });
}

test('a result outlasts a thumb that taps on through the end of the run', async ({ arcade }) => {
  await arcade.open('#/asteroids/classic?seed=7');
  await arcade.holdTimers();
  const { score } = await arcade.playByTouch();
  const playAgain = await restingPlace(arcade.button('Play again'));
  // Half of them with the steering thumb still down, which takes another way to the button.
  for (let tap = 0; tap < 8; tap++) {
    if (tap === 4) await arcade.fingers.down(1, await arcade.at(0.2, 0.2));
    await arcade.stepTimers(DOUBLE_TAP_GAP_SECONDS);
    await arcade.fingers.tap(playAgain);
  }
  expect(await arcade.inspect()).toMatchObject({ phase: 'over', score });
  await expectRuns(arcade.page, [{ score, isFinished: true }]);
  await arcade.stepTimers(1);
  await arcade.fingers.tap(playAgain);
  await arcade.expectPhase('ready');
});

test('the second tap of a double tap presses nothing on the screen that the first opened', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/breakout/editor');
  await arcade.holdTimers();
  const doubleTap = async (target: Locator, heading: string) => {
    const place = await arcade.centreOf(target);
    await arcade.fingers.tap(place);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await arcade.stepTimers(DOUBLE_TAP_GAP_SECONDS);
    await arcade.fingers.tap(place);
    await arcade.advance(0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  };
  await doubleTap(page.getByRole('link', { name: 'New level' }), 'Editor');
  await expect(page.getByRole('alert')).toBeEmpty();
  await arcade.tap(page.getByRole('application'));
  await doubleTap(arcade.button('Keep'), 'Your levels');

  await arcade.go('#/');
  await doubleTap(page.getByRole('link', { name: 'Play Evade' }), 'Evade: Arcade');
  expect(await arcade.phase()).toBe('ready');
});

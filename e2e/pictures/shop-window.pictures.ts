// The README's picture and the manifest's screenshots, all taken in real play.
import { writeFileSync } from 'node:fs';
import type { Arcade, Inspection } from '../support/arcade';
import { putRecords } from '../support/database';
import { someHistory } from '../support/screens';
import { DEVICES, test } from '../support/test';
import { writeSheet } from './sheet';

/** Finds a good moment with the inspector on, then plays the same frames again without it. */
async function shootMoment(
  arcade: Arcade,
  hash: string,
  isGood: (state: Inspection['state']) => boolean,
) {
  const STEP_SECONDS = 0.25;
  let seconds = 0;
  await arcade.open(hash);
  for (; !isGood((await arcade.inspect()).state); seconds += STEP_SECONDS) {
    if ((await arcade.phase()) === 'over') throw new Error(`No good moment came in ${hash}`);
    await arcade.advance(STEP_SECONDS);
  }
  await arcade.open(hash, { debug: false });
  await arcade.advance(seconds);
  return shoot(arcade);
}

const shoot = ({ page }: Arcade) =>
  page.screenshot({ animations: 'disabled', type: 'jpeg', quality: 90 });

async function shootHome(arcade: Arcade) {
  await arcade.open();
  await putRecords(arcade.page, someHistory());
  await arcade.open();
  await arcade.advance(2.5);
  return shoot(arcade);
}

test.use({ deviceScaleFactor: 2, serviceWorkers: 'block' });

test('phone', async ({ arcade, browser }) => {
  const shots = {
    home: await shootHome(arcade),
    breakout: await shootMoment(
      arcade,
      '#/breakout/campaign?bot&seed=32&level=10',
      ({ balls, pickups, combo, bricks }) =>
        balls.length > 1 && pickups.length > 0 && combo > 3 && bricks.filter(Boolean).length > 40,
    ),
    pong: await shootMoment(
      arcade,
      '#/pong/versus?bot&seed=4&party=on',
      ({ tick, pickups, balls }) => tick > 9000 && pickups.length > 0 && balls.length > 1,
    ),
    asteroids: await shootMoment(
      arcade,
      '#/asteroids/arcade?bot&seed=4',
      ({ rocks, enemyMissiles, bullets, ships: [ship], field }) =>
        rocks.length > 9 &&
        enemyMissiles.length > 0 &&
        bullets.length > 2 &&
        Math.abs(ship.y - field.height / 2) < 120,
    ),
  };
  for (const [name, shot] of Object.entries(shots))
    writeFileSync(`public/screenshots/${name}.jpg`, shot);

  await arcade.page.emulateMedia({ colorScheme: 'light' });
  await arcade.open('#/asteroids/arcade?seed=7');
  await arcade.playByTouch(30);
  await arcade.open('#/asteroids/arcade', { debug: false });
  await arcade.tap('Resume');
  while (!(await arcade.button('Play again').isVisible())) await arcade.advance(5);
  await arcade.advance(2);
  await writeSheet(
    browser,
    'docs/images/arcade.jpg',
    [...Object.values(shots), await shoot(arcade)],
    5,
    2000,
  );
});

test.describe(() => {
  test.use({ viewport: DEVICES.tabletSideways.viewport, deviceScaleFactor: 1 });
  test('tablet', async ({ arcade }) =>
    writeFileSync('public/screenshots/tablet.jpg', await shootHome(arcade)));
});

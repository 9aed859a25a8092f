import { encodeLevel } from '../src/games/breakout/rules/level-code';
import { rules } from '../src/games/breakout/rules/index';
import { saveState } from '../src/runtime/saved-state';
import { runTick } from '../src/runtime/tick';
import { aRun } from '../tests/support/records';
import type { Arcade, Inspection } from './support/arcade';
import { DEVICES, OTHER_SCREENS } from './support/devices';
import { expect, test } from './support/test';

test.use({ deviceScaleFactor: 1 });

/** A phone's paddle goes this many pixels for one of the finger's. */
const DRAG_GAIN = 1.25;

/** Where to be for the ball that is due next, in world units, and how long until it is worth a look. */
function nextMove({ balls, ballSpeed, court, paddle }: Inspection['state']) {
  let move = { x: paddle.x, seconds: 0.5 };
  for (const { x, y, directionX, directionY } of balls) {
    const drop = paddle.y - 14 - y;
    const seconds = drop / Math.abs(directionY) / ballSpeed;
    if (drop < 0 || seconds > move.seconds || (directionY < 0 && drop < 250)) continue;
    const span = court.width - 14;
    const unfolded = Math.abs(x - 7 + directionX * seconds * ballSpeed) % (span * 2);
    move = { x: 7 + span - Math.abs(span - unfolded), seconds };
  }
  return move;
}

/** Plays with the finger that is down, until something is so. */
async function rally(arcade: Arcade, isDone: (run: Inspection) => boolean) {
  for (let look = 0; look < 600; look++) {
    const run = await arcade.inspect();
    if (isDone(run)) return run;
    const { field, state } = run;
    const { x, seconds } = nextMove(state);
    if (x !== state.paddle.x) {
      // Off the paddle's centre, by a little more each time, so that the ball sweeps the wall.
      const travel =
        (x + ((look % 7) - 3) * 9 - state.paddle.x) * (field.width / state.field.width);
      const finger = arcade.fingers.touching.get(1)!;
      await arcade.fingers.move(1, { x: finger.x + travel / DRAG_GAIN, y: finger.y });
    }
    await arcade.advance(seconds + 0.03, 30);
  }
  throw new Error('The rally went on for too long');
}

async function serve(arcade: Arcade) {
  await arcade.start();
  await arcade.advance(0.1);
  await arcade.fingers.down(1, await arcade.at(0.5, 0.93));
}

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use({ ...device, deviceScaleFactor: 1 });

    test('a drag below the paddle moves it at once, and a lift serves', async ({ arcade }) => {
      await arcade.open('#/breakout/campaign?seed=7');
      const { field, players } = await arcade.inspect();
      const { width, height } = device.viewport;
      expect((field.width * field.height) / (width * height)).toBeGreaterThan(0.8);

      const thumb = await arcade.at(0.5, 0.96);
      expect(thumb.y).toBeGreaterThan(players[0]!.y + 20);
      await arcade.fingers.down(1, thumb);
      await arcade.fingers.move(1, { x: 24, y: thumb.y });
      await arcade.advance(0.05);
      const { paddle, court, balls } = (await arcade.inspect()).state;
      expect(paddle.x - paddle.halfWidth).toBeCloseTo(court.left);
      expect(balls[0].holdTicks).toBeGreaterThan(0);

      await arcade.fingers.up(1);
      await arcade.advance(0.2);
      expect((await arcade.inspect()).state.balls[0].y).toBeLessThan(paddle.y - 50);
    });
  });
}

test('a campaign run is played by touch, lost and played again', async ({ arcade, page }) => {
  await arcade.open('#/breakout/campaign?seed=7');
  await serve(arcade);
  const { state } = await rally(arcade, (run) => run.state.counts.bricks >= 3);
  expect(state.lives).toBe(3);

  await arcade.fingers.move(1, { x: 1, y: 780 });
  await arcade.advanceUntil((run) => run.phase === 'over');
  await arcade.fingers.up(1);
  await expect(page.getByText('stars', { exact: true })).toBeVisible();
  await arcade.tap('Play again');
  await expect.poll(async () => (await arcade.inspect()).score).toBe(0);
});

/** An endless run that was left just before its first offer. */
function beforeOffer() {
  const state = rules.create({
    mode: 'endless',
    seed: 7,
    options: {},
    screen: DEVICES.phone.viewport,
  });
  state.bricks.fill(null);
  while (state.phase !== 'cleared' || state.phaseTicks < 240)
    runTick(rules, state, { drag: 0, steer: 0, isServing: false, isHolding: false }, []);
  const { score, playedTicks: ticks } = state;
  const options = { difficulty: 'normal' };
  return aRun({
    game: 'breakout',
    mode: 'endless',
    rulesVersion: 2,
    options,
    score,
    ticks,
    suspended: saveState(rules, state),
  });
}

async function openOffer(arcade: Arcade) {
  await arcade.openWith([beforeOffer()], '#/breakout/endless');
  await arcade.tap('Resume');
  await arcade.advance(3.5, 20);
  await arcade.settle();
  return (await arcade.inspect()).state.offer.choices;
}

test('in endless, a finger catches the perk that it steers under and holds', async ({
  arcade,
  page,
}) => {
  const choices = await openOffer(arcade);
  await arcade.fingers.down(1, await arcade.at(0.5, 0.93));
  await arcade.advance(2, 20);
  expect((await arcade.inspect()).state.level).toBe(1);
  await arcade.fingers.move(1, await arcade.at(0.5 + 1 / 3 / DRAG_GAIN, 0.93));
  await arcade.advance(1, 20);
  expect((await arcade.inspect()).state).toMatchObject({ level: 2, perks: { [choices[2]]: 1 } });
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('in endless, three stars earn a reroll, and a tap takes a perk', async ({ arcade, page }) => {
  const first = await openOffer(arcade);
  await arcade.tap('Reroll (1)');
  await arcade.advance(0.1);
  const [perk] = (await arcade.inspect()).state.offer.choices;
  expect(first).not.toContain(perk);
  await arcade.tap(page.getByRole('dialog').getByRole('button').first());
  await arcade.advance(0.1);
  const { state } = await arcade.inspect();
  expect(state).toMatchObject({ level: 2, perks: { [perk]: 1 } });
  expect(state.balls[0].holdTicks).toBeGreaterThan(0);
});

test('a campaign level is taken into the editor, set moving in another world, and played', async ({
  arcade,
  page,
}) => {
  await arcade.openWith(
    [aRun({ game: 'breakout', mode: 'campaign', stats: { stars1: 3 } })],
    '#/breakout/editor?level=mine',
  );
  await page.getByLabel('Start from a campaign level').selectOption('2');
  await page.getByRole('combobox', { name: 'World' }).selectOption('abyss');
  await page.getByRole('radio', { name: 'Slide left' }).check();
  await page.getByRole('application').press('Enter');
  await arcade.button('Try it').tap();
  await expect.poll(() => arcade.phase()).toBe('ready');
  const { state } = await arcade.inspect();
  expect(state.world).toBe('abyss');
  expect(state.bricks.filter(Boolean)).toHaveLength(46);
  expect(state.wall.slides.map(Boolean).slice(0, 2)).toEqual([true, false]);
});

test("the daily is the date's own, and is played by touch", async ({ arcade, page }) => {
  const wallOn = async (time: string) => {
    await arcade.setDate(time);
    await arcade.open('#/breakout/daily');
    return (await arcade.inspect()).state.bricks;
  };
  const morning = await wallOn('2027-03-04T08:00');
  expect(await wallOn('2027-03-04T23:00')).toEqual(morning);
  expect(await wallOn('2027-03-05T08:00')).not.toEqual(morning);

  await serve(arcade);
  await rally(arcade, (run) => run.score > 0);
  await expect(page.getByText('Level 1 of 5')).toBeVisible();
});

test('a custom level from a link is cleared by touch', async ({ arcade, page }) => {
  await arcade.open(`#/breakout/custom?layout=${encodeLevel({ cells: '***********' })}`);
  await serve(arcade);
  await rally(arcade, (run) => run.state.phase === 'cleared');
  await arcade.advanceUntil((run) => run.phase === 'over', { stepSeconds: 1 });
  await expect(page.getByRole('heading', { name: 'All clear' })).toBeVisible();
});

test.describe('on a desktop', () => {
  test.use({ ...OTHER_SCREENS.desktop });

  test('the mouse and the keys move the paddle', async ({ arcade, page }) => {
    await arcade.open('#/breakout/campaign?seed=7');
    await page.mouse.click(700, 700);
    await page.mouse.move(500, 700);
    await arcade.advance(0.05);
    expect((await arcade.inspect()).players[0]!.x).toBeCloseTo(500, 0);
    await page.keyboard.down('ArrowRight');
    await arcade.advance(0.3);
    expect((await arcade.inspect()).players[0]!.x).toBeGreaterThan(700);
  });
});

// Random taps, extra fingers, cancels, rotation, hiding, Back and reloads.
// A long one: MONKEY_ACTIONS=10000 MONKEY_SEED=2 npm run test:e2e -- monkey
import { pick, random, randomBetween, randomStream } from '../src/engine/sim/random';
import { storedRuns } from './support/database';
import { expect, LISTINGS, MODES, test } from './support/test';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const PLACES = [
  ...MODES.map(({ path }) => path),
  ...LISTINGS.flatMap(({ id }) => [id, `${id}/guide`]),
  'breakout/editor',
  'breakout/editor?level=a',
  'daily',
  'daily?day=2026-03-01',
  'rank',
  'scores',
  'settings',
  '',
];
const STICKY_CHECK_SECONDS = 0.25;

test(`${ACTIONS} random actions cause no error, stuck control or lost score`, async ({
  arcade,
  errors,
}) => {
  test.setTimeout(120_000 + ACTIONS * 500);
  const { page, fingers } = arcade;
  const source = randomStream(SEED);
  // Erasing on request is the one way to lose a score, and the share sheet is not ours.
  await page.addInitScript(() => {
    IDBObjectStore.prototype.clear = function () {
      this.transaction.abort();
    };
    navigator.share = async () => {};
  });
  const anywhere = () => {
    const { width, height } = page.viewportSize()!;
    return { x: randomBetween(source, 1, width - 1), y: randomBetween(source, 1, height - 1) };
  };
  const anyFinger = () => pick(source, [1, 2, 3]);
  const liftAll = async () => {
    for (const id of fingers.touching.keys()) await fingers.up(id);
  };

  /** Every score that a result has shown, by mode. */
  const shown = new Set<string>();
  async function expectNoneLost() {
    const lost = async () => {
      const stored = (await storedRuns(page))
        .filter((run) => !run.suspended)
        .map((run) => `${run.game}/${run.mode} ${run.score}`);
      return [...shown].filter((result) => !stored.includes(result));
    };
    await expect.poll(lost).toEqual([]);
  }

  async function touch() {
    const id = anyFinger();
    if (!fingers.touching.has(id)) await fingers.down(id, anywhere());
    else if (random(source) < 0.6) await fingers.move(id, anywhere());
    else await fingers.up(id);
  }
  async function tapAControl() {
    // Mostly past a new sheet's guard, or no confirmation would ever be pressed.
    if (random(source) < 0.7) await arcade.settle();
    const centres = await page.evaluate(() =>
      [
        ...([...document.querySelectorAll('dialog')].at(-1) ?? document).querySelectorAll(
          'a, button, summary, [type=radio]',
        ),
      ]
        .map((element) => element.getBoundingClientRect())
        .filter(({ width, top, bottom }) => width > 1 && top >= 0 && bottom <= innerHeight)
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );
    if (centres.length > 0) await fingers.tap(pick(source, centres));
  }
  async function getPlaying() {
    const phase = await arcade.phase();
    await arcade.settle();
    if (!phase) await arcade.go(`#/${pick(source, MODES).path}`);
    else if (phase !== 'playing') await page.keyboard.press('Enter');
    await arcade.advance(1.6);
  }
  /** With every finger up, a paddle in play must stand still. */
  async function checkNothingIsStuck() {
    await liftAll();
    await arcade.advance(STICKY_CHECK_SECONDS);
    const before = await arcade.inspect();
    await arcade.advance(STICKY_CHECK_SECONDS);
    const after = await arcade.inspect();
    if (before?.phase !== 'playing' || after?.phase !== 'playing') return;
    if (after.game === 'asteroids')
      expect(after.state.ships.filter((ship) => ship.thrust > 0)).toEqual([]);
    // A paddle that grows at a wall is pushed a little; a stuck key would move it far.
    else
      expect(
        Math.hypot(
          after.players[0].x - before.players[0].x,
          after.players[0].y - before.players[0].y,
        ),
      ).toBeLessThan(60);
  }

  const weighted: [number, () => Promise<unknown>][] = [
    [28, touch],
    [8, () => fingers.tap(anywhere())],
    [12, tapAControl],
    [14, getPlaying],
    [16, () => arcade.advance(randomBetween(source, 0, 3) ** 3, pick(source, [30, 60, 144]))],
    [3, async () => fingers.touching.size > 0 && fingers.cancel()],
    [3, () => arcade.rotate()],
    [3, () => arcade.setHidden(true).then(() => arcade.setHidden(false))],
    [3, () => arcade.go(`#/${pick(source, PLACES)}`)],
    [
      2,
      () =>
        page.evaluate(
          () =>
            navigation.canGoBack &&
            navigation.back().finished.then(
              () => {},
              () => {},
            ),
        ),
    ],
    [2, () => page.keyboard.press('Escape')],
    [
      2,
      () =>
        liftAll()
          .then(expectNoneLost)
          .then(() => page.reload())
          .then(() => page.locator('main').waitFor()),
    ],
    [4, checkNothingIsStuck],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

  await page.goto(`${arcade.url}index.html?debug#/`);
  await page.locator('main').waitFor();
  for (let done = 0; done < ACTIONS; done++) {
    await pick(source, actions)();
    const run = await arcade.inspect();
    if (run?.phase === 'over') shown.add(`${run.game}/${run.mode} ${run.score}`);
    expect(errors, `after action ${done}`).toEqual([]);
  }
  await expectNoneLost();
  test.info().annotations.push({ type: 'results seen', description: String(shown.size) });
});

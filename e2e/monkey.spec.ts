// Random taps, extra fingers, cancels, rotation, hiding, Back and reloads, on every screen.
// A long one: MONKEY_ACTIONS=10000 MONKEY_SEED=2 npm run test:e2e -- monkey
import { clamp } from '../src/engine/sim/math';
import { pick, random, randomBetween, randomStream } from '../src/engine/sim/random';
import { SPARSE_HERTZ } from './support/arcade';
import { storedRuns } from './support/database';
import { monkeyScreens, type MonkeyScreen } from './support/monkey-screens';
import { expect, MODES, test } from './support/test';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** It is set down on each screen in turn, and left alone for at most so many actions. */
const LONGEST_VISIT = 40;
const STICKY_CHECK_SECONDS = 0.25;
const TEXTS = ['', '<b>Zoë</b>', 'نور 🕹️', 'W'.repeat(80), '#/pong/match?level=x'];

/** Runs in the page: the screens that are on show, and a result that must be stored. */
function describePage(screens: MonkeyScreen[]) {
  const run = window.arcade.inspect();
  const isStored = !/[?&](bot|try)\b/.test(location.hash);
  return {
    result: run?.phase === 'over' && isStored && `${run.game}/${run.mode} ${run.score}`,
    names: screens
      .filter(({ hash }) => location.hash.startsWith(hash))
      .filter(({ selector }) => document.querySelector(selector))
      .map(({ name }) => name),
  };
}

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
  /** Picks from a list, such as the languages, or types in a field. */
  function fillAField() {
    return page.evaluate(
      ([share, text]) => {
        const anyOf = (list) => list[Math.floor(share * list.length ** 2) % list.length];
        const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document;
        const field = anyOf(scope.querySelectorAll('select, textarea, [type=text]'));
        if (!field) return;
        field.value = field.options ? anyOf(field.options).value : text;
        for (const type of ['input', 'change'])
          field.dispatchEvent(new Event(type, { bubbles: true }));
      },
      [random(source), pick(source, TEXTS)] as const,
    );
  }
  function scroll() {
    return page.evaluate(
      (share) => scrollTo(0, share * document.body.scrollHeight),
      random(source),
    );
  }
  function letTimePass() {
    const seconds = randomBetween(source, 0, 3) ** 3;
    return arcade.advance(seconds, seconds > 3 ? SPARSE_HERTZ : pick(source, [30, 60, 144]));
  }
  async function getPlaying() {
    const phase = await arcade.phase();
    await arcade.settle();
    if (!phase) await arcade.go(`#/${pick(source, MODES).path}`);
    else if (phase !== 'playing') await page.keyboard.press('Enter');
    await arcade.advance(1.6);
  }
  /** With every finger up, a person's paddle must stand still. */
  async function checkNothingIsStuck() {
    await liftAll();
    if (
      await page.evaluate(
        () => /[?&]bot/.test(location.hash) || !!document.querySelector('.replay'),
      )
    )
      return;
    await arcade.advance(STICKY_CHECK_SECONDS);
    const before = await arcade.inspect();
    await arcade.advance(STICKY_CHECK_SECONDS);
    const after = await arcade.inspect();
    if (before?.phase !== 'playing' || after?.phase !== 'playing') return;
    // An offer holds the game still, with the last tick's thrust in its state.
    if (after.state.offer && after.tick === before.tick) return;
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
    [16, tapAControl],
    [3, fillAField],
    [3, scroll],
    [10, getPlaying],
    [16, letTimePass],
    [3, async () => fingers.touching.size > 0 && fingers.cancel()],
    [3, () => arcade.rotate()],
    [3, () => arcade.setHidden(true).then(() => arcade.setHidden(false))],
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

  const screens = monkeyScreens();
  const visitLength = clamp(Math.floor(ACTIONS / screens.length), 1, LONGEST_VISIT);
  const actionsOn = Object.fromEntries(screens.map(({ name }) => [name, 0]));
  async function setDown({ hash, selector, enter }: MonkeyScreen) {
    await liftAll();
    await expectNoneLost();
    // By way of another screen, which closes whatever is open.
    await arcade.go('#/nowhere');
    await (enter ? enter(arcade) : arcade.go(hash));
    await page.locator(selector).first().waitFor({ state: 'attached' });
  }

  const marks = screens.map(({ name, hash, selector }) => ({ name, hash, selector }));
  async function look() {
    const { result, names } = await page.evaluate(describePage, marks);
    if (result) shown.add(result);
    return names;
  }

  await arcade.open();
  let onShow: string[] = [];
  for (let done = 0; done < ACTIONS; done++) {
    const isArriving = done % visitLength === 0;
    if (isArriving) {
      const screen = screens[(done / visitLength) % screens.length];
      await test.step(screen.name, () => setDown(screen));
      onShow = await look();
    }
    for (const name of onShow) actionsOn[name]++;
    await (isArriving ? tapAControl : pick(source, actions))();
    onShow = await look();
    expect(errors, `after action ${done}`).toEqual([]);
  }
  await expectNoneLost();
  expect(Object.keys(actionsOn).filter((name) => actionsOn[name] === 0)).toEqual([]);
  expect(shown.size).toBeGreaterThan(0);
  if (process.env.MONKEY_ACTIONS) console.table({ ...actionsOn, 'results kept': shown.size });
});

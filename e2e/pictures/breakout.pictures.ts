// Breakout's twelve worlds and bosses in mid-play, and its endings, on sheets in test-results/breakout, for looking at.
import type { Size } from '../../src/engine/sim/body';
import { createBot } from '../../src/games/breakout/bot';
import { rules } from '../../src/games/breakout/rules/index';
import type { State } from '../../src/games/breakout/rules/state';
import { saveState } from '../../src/runtime/saved-state';
import { runTick } from '../../src/runtime/tick';
import { aRun } from '../../tests/support/records';
import { putRecords } from '../support/database';
import { DEVICES, test } from '../support/test';
import { writeSheet } from './sheet';

/** A run that the bot has played until it is ready, with spare lives, and then suspended. */
function suspendedWhen(
  mode: string,
  level: number,
  screen: Size,
  isReady: (state: State) => boolean,
) {
  const options = { ...(mode === 'campaign' && { level: String(level) }), difficulty: 'normal' };
  const state = rules.create({
    mode,
    seed: 3,
    options: { ...options, level: String(level) },
    screen,
  });
  const bot = createBot(3);
  while (!isReady(state)) {
    state.lives = 3;
    runTick(rules, state, bot.read(state), []);
  }
  const { score, playedTicks: ticks } = state;
  return aRun({
    id: `${mode}${level}`,
    game: 'breakout',
    mode,
    rulesVersion: 2,
    options,
    score,
    ticks,
    savedAt: Date.now(),
    suspended: saveState(rules, state),
  });
}

/** The ball is in the open and, on a boss's level, an attack is under way. */
const midPlay = (level: number) =>
  suspendedWhen('campaign', level, DEVICES.phone.viewport, (state) =>
    state.boss
      ? state.boss.attackCount > 1 && state.hazards[0]?.ticks > (level % 20 ? 40 : 130)
      : state.counts.bricks > 7 && state.balls[0]?.y > 600,
  );

const THEMES = ['dark', 'light'] as const;

test.use({ ...DEVICES.phone, deviceScaleFactor: 1, serviceWorkers: 'block' });

for (const [subject, levelInSet] of [
  ['worlds', 5],
  ['bosses', 10],
] as const) {
  test(`the ${subject} of Breakout`, async ({ arcade, page, browser }) => {
    test.setTimeout(600_000);
    const shots = { dark: [], light: [] };
    await arcade.open('#/');
    for (let set = 0; set < 12; set++) {
      await putRecords(page, [midPlay(set * 10 + levelInSet)]);
      await arcade.open('#/breakout/campaign', { debug: false });
      // The pause sheet is removed, to show the field as it was left.
      await page.locator('.sheet').evaluate((sheet) => sheet.remove());
      for (const colorScheme of THEMES) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`html[data-theme=${colorScheme}]`).waitFor({ state: 'attached' });
        shots[colorScheme].push(await page.screenshot());
      }
      await arcade.open('#/');
    }
    for (const theme of THEMES) {
      await writeSheet(
        browser,
        `test-results/breakout/${subject}-${theme}.jpg`,
        shots[theme],
        6,
        1800,
      );
    }
  });
}

for (const device of ['phone', 'tablet']) {
  test(`the endings of Breakout on a ${device}`, async ({ arcade, page, browser }) => {
    test.setTimeout(600_000);
    const screen = DEVICES[device].viewport;
    const shots = [];
    await page.setViewportSize(screen);
    for (const [mode, level] of [
      ['campaign', 10],
      ['campaign', 120],
      ['endless', 12],
    ] as const) {
      await arcade.open('#/');
      await putRecords(page, [
        suspendedWhen(mode, level, screen, ({ counts }) => counts.bosses > 0),
      ]);
      await arcade.open(`#/breakout/${mode}`);
      await arcade.resume();
      await arcade.advance(0.5);
      shots.push(await page.screenshot());
      await arcade.advanceUntil(({ state }) => state.phase === 'cleared', { stepSeconds: 0.2 });
      await arcade.advance(2.4);
      shots.push(await page.screenshot());
      await arcade.advance(2.8);
      // Stepped frames paint only their last, which leaves a world that began earlier blank.
      await page.evaluate(() => dispatchEvent(new Event('restyle')));
      // Fades run on the real clock, so they are finished for the picture.
      shots.push(await page.screenshot({ animations: 'disabled' }));
    }
    await writeSheet(browser, `test-results/breakout/endings-${device}.jpg`, shots, 6, 2000);
  });
}

// Breakout's twelve worlds and bosses in mid-play, on sheets in test-results/breakout, for looking at.
import { createBot } from '../../src/games/breakout/bot';
import { rules } from '../../src/games/breakout/rules/index';
import { saveState } from '../../src/runtime/saved-state';
import { runTick } from '../../src/runtime/tick';
import { aRun } from '../../tests/support/records';
import { putRecords } from '../support/database';
import { DEVICES, test } from '../support/test';
import { writeSheet } from './sheet';

const screen = DEVICES.phone.viewport;

/** A suspended run with the ball in the open and, on a boss's level, an attack under way. */
function midPlay(level: number) {
  const options = { level: String(level), difficulty: 'normal' };
  const state = rules.create({ mode: 'campaign', seed: 3, options, screen });
  const bot = createBot(3);
  const isReady = () =>
    state.boss ? state.hazards[0]?.ticks > 130 : state.counts.bricks > 7 && state.balls[0]?.y > 600;
  while (!isReady()) runTick(rules, state, bot.read(state), []);
  const { score, playedTicks: ticks } = state;
  return aRun({
    id: `level${level}`,
    game: 'breakout',
    mode: 'campaign',
    rulesVersion: 2,
    options,
    score,
    ticks,
    savedAt: Date.now(),
    suspended: saveState(rules, state),
  });
}

const THEMES = ['dark', 'light'] as const;

test.use({ ...DEVICES.phone, deviceScaleFactor: 1, serviceWorkers: 'block' });

test('the worlds of Breakout', async ({ arcade, page, browser }) => {
  test.setTimeout(600_000);
  const shots = { dark: [], light: [] };
  await arcade.open('#/');
  for (let set = 0; set < 12; set++) {
    // Every other one is a boss.
    await putRecords(page, [midPlay(set * 10 + (set % 2 ? 10 : 2))]);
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
    await writeSheet(browser, `test-results/breakout/worlds-${theme}.jpg`, shots[theme], 6, 1800);
  }
});

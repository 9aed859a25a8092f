// Pong's ten worlds in mid-play, and its sheets, in test-results/pong, for looking at.
import { RIVAL_IDS } from '../../src/games/pong/content/opponents';
import { createBot } from '../../src/games/pong/bot';
import { rules } from '../../src/games/pong/rules';
import { runTick } from '../../src/runtime/tick';
import { aboutToWin, suspendedRun } from '../support/pong';
import { DEVICES, test } from '../support/test';
import { writeSheet } from './sheet';

const SIZES = [
  [390, 844],
  [320, 568],
  [568, 320],
  [1180, 820],
];
const COUNT_IN_SECONDS = 1.6;
const VERSUS = { blue: 'Ann', amber: 'Bo', twist: 'bricks', party: 'on' };

/** A run that is stopped just before the near end's first smash. */
function beforeSmash(mode: string, options, screen) {
  const state = rules.create({ mode, seed: 7, options, screen });
  const bot = createBot(7);
  while (state.paddles[0].flickTicks === 0) {
    state.points = [1, 1];
    runTick(rules, state, bot.read(state), []);
  }
  return suspendedRun(state);
}

async function show(arcade, run, seconds: number) {
  await arcade.store([run]);
  await arcade.open(`#/pong/${run.mode}`, { debug: false });
  await arcade.tap('Resume');
  await arcade.advance(COUNT_IN_SECONDS, 30);
  await arcade.advance(seconds, 30);
  await arcade.settle();
  return arcade.page.screenshot();
}

for (const colorScheme of ['dark', 'light'] as const) {
  for (const [width, height] of SIZES) {
    const viewport = { width, height };
    const name = `${width}x${height}-${colorScheme}`;
    const columns = height > width ? 5 : 3;
    test.describe(() => {
      test.use({
        ...DEVICES.phone,
        viewport,
        colorScheme,
        deviceScaleFactor: 1,
        serviceWorkers: 'block',
      });

      test(`pong worlds ${name}`, async ({ arcade, browser }) => {
        const runs = RIVAL_IDS.map((_, index) =>
          beforeSmash('ladder', { from: String(index + 1) }, viewport),
        );
        const shots: Buffer[] = [];
        for (const run of [...runs, beforeSmash('versus', VERSUS, viewport)])
          shots.push(await show(arcade, run, 0.4));
        await writeSheet(browser, `test-results/pong/worlds-${name}.jpg`, shots, columns, 1800);
      });

      test(`pong sheets ${name}`, async ({ arcade, browser }) => {
        const shots = [
          await show(arcade, beforeSmash('versus', VERSUS, viewport), 0.05),
          await show(arcade, aboutToWin(5, viewport), 3),
          await show(arcade, aboutToWin(9, viewport), 2),
          await show(arcade, aboutToWin(9, viewport), 5),
        ];
        await writeSheet(browser, `test-results/pong/sheets-${name}.jpg`, shots, 4, 1800);
      });
    });
  }
}

// Every screen and dialog, for the checks that must hold on all of them.
import { aRun } from '../../tests/support/records';
import type { Arcade } from './arcade';
import { putRecords } from './database';

const DAY_MS = 86_400_000;
const GAMES = { breakout: 'campaign', pong: 'ladder', asteroids: 'arcade' };

/** A few days of scores in every game. */
export function someHistory() {
  const runs = Object.entries(GAMES).flatMap(([game, mode]) =>
    [8420, 3150, 21_780, 640, 9915].map((score, index) =>
      aRun({
        id: game + index,
        game,
        mode,
        score,
        isSlow: index === 3,
        savedAt: Date.now() - index * DAY_MS,
        stats: { [`stars${index + 1}`]: 3 - (index % 3) },
      }),
    ),
  );
  const day = new Date().toLocaleDateString('sv');
  return [...runs, aRun({ id: 'today', mode: 'daily', day, score: 1200 })];
}

/** Walks the whole app, and calls `visit` with a name at each stop. */
export async function tour(arcade: Arcade, visit: (name: string) => Promise<unknown>) {
  const { page } = arcade;
  async function stop(name: string, hash?: string) {
    if (hash) await arcade.go(hash);
    await arcade.advance((await arcade.page.locator('.preview').count()) ? 2 : 0);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await visit(name);
  }

  await arcade.open();
  await stop('home, new');
  await stop('scores, empty', '#/scores');
  await stop('levels, empty', '#/breakout/editor');
  await putRecords(page, someHistory());
  await arcade.open();
  await stop('home');
  await stop('scores', '#/scores');
  await stop('settings', '#/settings');
  await arcade.button('Import text').click();
  await arcade.button('Erase all data').click();
  await stop('erase');
  await stop('unknown address', '#/chess');
  await stop('bad link', '#/breakout/custom?layout=x');

  await arcade.go('#/breakout/editor?level=mine');
  await arcade.button('Try it').click();
  await stop('editor, with a problem');
  await page.getByRole('application').click();
  await stop('levels', '#/breakout/editor');
  await arcade.button(/^Delete/).click();
  await stop('delete');

  for (const [game, mode] of Object.entries(GAMES)) {
    await stop(game, `#/${game}`);
    await stop(`${game} guide`, `#/${game}/guide`);
    await stop(`${game} ready`, `#/${game}/${mode}?seed=7`);
    await page.keyboard.press('Enter');
    await arcade.advance(5);
    await stop(`${game} play`);
  }
  await stop('run in progress', '#/asteroids/arcade?seed=8');
  await arcade.go('#/breakout/campaign');
  await stop('pause');
  await page.getByText('Sound and controls').click();
  await stop('pause options');
  await arcade.button('End run').click();
  await stop('end run');
  await arcade.button('End run').click();
  await arcade.button('Play again').click({ trial: true });
  await stop('result');
  await stop('versus ready', '#/pong/versus?seed=7');
  await page.keyboard.press('Enter');
  await arcade.advanceUntil(({ phase }) => phase === 'over', { stepSeconds: 20 });
  await arcade.button('Play again').click({ trial: true });
  await stop('versus result');
  await arcade.go('#/pong');
  await arcade.button('New game').click();
  await stop('new game');
}

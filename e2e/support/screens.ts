// Every screen and dialog, for the checks that must hold on all of them.
import { expect } from '@playwright/test';
import { SPARSE_HERTZ, type Arcade } from './arcade';
import { installIosAudio } from './audio';
import { putRecords } from './database';
import { actAsIos, installShareSheet } from './devices';
import { aRun, LISTINGS } from './games';
import { runsAtOffers } from './offers';

const DAY_MS = 86_400_000;

/** A few days of scores in every game. */
export function someHistory() {
  const runs = LISTINGS.flatMap(({ id, modes: [mode] }) =>
    [8420, 3150, 21_780, 640, 9915].map((score, index) =>
      aRun({
        id: id + index,
        game: id,
        mode: mode.id,
        score,
        isSlow: index === 3,
        savedAt: Date.now() - index * DAY_MS,
        stats: { [`stars${index + 1}`]: 3 - (index % 3) },
      }),
    ),
  );
  const day = new Date().toLocaleDateString('sv');
  return [...runs, aRun({ id: 'today', mode: 'daily', day, score: 1200, medal: 2 })];
}

interface Guide {
  arcade: Arcade;
  /** Goes to an address, if one is given, and visits what is on show. */
  stop(this: void, name: string, hash?: string): Promise<void>;
  /** Presses a button, by its name in English. */
  press(this: void, name: string): Promise<void>;
  /** Presses Share, and returns the hash that a friend would get. */
  share(this: void): Promise<string>;
}

async function tourMenus({ arcade, stop, press }: Guide) {
  await actAsIos(arcade.page, 'app');
  await arcade.open();
  await stop('home, new');
  await press('Open a link');
  await press('Open');
  await stop('open a link');
  await stop('scores, empty', '#/scores');
  await stop('levels, empty', '#/breakout/editor');

  await putRecords(arcade.page, someHistory());
  // A Safari tab has the most to say: how to install, and where a friend's link is kept.
  await actAsIos(arcade.page, 'tab');
  await arcade.open();
  await stop('home');
  await stop('daily', '#/daily');
  await stop('rank', '#/rank');
  await stop('scores', '#/scores');
  await arcade.page.locator('.score-name').first().click();
  await stop('name a score');
  await arcade.go('#/settings');
  await press('Import text');
  await stop('settings');
  await press('Erase all data');
  await stop('erase');
  await stop('unknown address', '#/chess');
  await stop('bad link', '#/breakout/custom?layout=x');
}

async function tourEditor({ arcade, stop, press, share }: Guide) {
  const { page } = arcade;
  await arcade.go('#/breakout/editor?level=mine');
  await press('Try it');
  await stop('editor, with a problem');
  await page.getByRole('application').press('Enter');
  const link = await share();
  await press('Try it');
  await play(arcade, 1);
  await stop('a try');
  await stop('levels', '#/breakout/editor');
  await page.getByRole('listitem').getByRole('button').click();
  await stop('delete');
  await press('Delete');

  await stop("a friend's level", link);
  await play(arcade, 1);
  await press('Pause');
  await stop("a friend's level, paused");
  await press('End run');
  await stop('end run');
  await press('End run');
  await stop("a friend's level, result");
}

async function tourGames({ arcade, stop }: Guide) {
  for (const { id, modes } of LISTINGS) {
    await stop(id, `#/${id}`);
    await stop(`${id} guide`, `#/${id}/guide`);
    await stop(`${id} ready`, `#/${id}/${modes[0].id}?seed=7`);
    await play(arcade, 5);
    await stop(`${id} play`);
  }
}

async function tourSheets({ arcade, stop, press, share }: Guide) {
  async function endRun() {
    await press('End run');
    await press('End run');
  }
  await stop('run in progress', '#/breakout/campaign?seed=8');
  await arcade.go('#/breakout/campaign');
  await arcade.page.locator('summary').click();
  await stop('pause');
  await endRun();
  await stop('result');

  await press('Watch replay');
  await stop('replay');
  await press('Stop replay');
  await arcade.page.locator('.replay').waitFor({ state: 'detached' });

  // As long as a name can be, and in letters that are not taken for stray English.
  await arcade.page.locator('.result input').fill('Максимилиана Жуковская-Ш');
  await stop('a challenge', await share());
  await play(arcade, 5);
  await press('Pause');
  await endRun();
  await stop('a challenge, result');
  await stop('scores, with a friend', '#/scores');
  await stop('a slowed run, ready', '#/breakout/endless?seed=7&slow');
  await play(arcade, 5);
  await stop('a slowed run');

  await stop('a daily, ready', '#/evade/daily?day=2026-03-01');
  await play(arcade, 2);
  await press('Pause');
  await stop('a daily, paused');
  await endRun();
  await stop('a daily, result');

  await stop('versus ready', '#/pong/versus?seed=7');
  await play(arcade, 5);
  await press('Pause');
  await endRun();
  await stop('versus result');
  await arcade.go('#/pong');
  await arcade.page.getByRole('radio').first().check();
  await press('New game');
  await stop('new game');
}

async function tourOffers({ arcade, stop, press }: Guide) {
  const runs = runsAtOffers();
  await arcade.openWith(runs);
  for (const { game, mode } of runs) {
    await arcade.go(`#/${game}/${mode}`);
    await press('Resume');
    await arcade.advance(2, SPARSE_HERTZ);
    await arcade.page.locator('.offer-sheet').waitFor();
    await stop(`${game} offer`);
  }
}

async function play(arcade: Arcade, seconds: number) {
  const { page } = arcade;
  await page.locator('[data-phase=ready]').waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await arcade.advance(seconds, SPARSE_HERTZ);
  // The HUD is at its fullest with the button that asks for a tap for sound.
  await page.evaluate(() => window.audioContexts.at(-1)?.report('interrupted'));
}

/** Walks the whole app, and calls `visit` at each stop. `translate` gives the buttons' names. */
export async function tour(
  arcade: Arcade,
  visit: (name: string) => Promise<unknown>,
  translate = (english: string) => english,
) {
  const { page } = arcade;
  const shared = await installShareSheet(page);
  await page.addInitScript(installIosAudio);
  // Not by a finger: other specs do that, and it is slower.
  const press = (name: string) => arcade.button(translate(name)).dispatchEvent('click');

  async function stop(name: string, hash?: string) {
    if (hash) await arcade.go(hash);
    await arcade.advance((await page.locator('.preview').count()) ? 2 : 0, SPARSE_HERTZ);
    await arcade.settle();
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await visit(name);
  }

  async function share() {
    await press('Share');
    await expect.poll(() => shared).toHaveLength(1);
    return new URL(shared.pop()!.text!.split('\n').at(-1)!).hash;
  }

  for (const leg of [tourMenus, tourEditor, tourGames, tourSheets, tourOffers]) {
    await leg({ arcade, stop, press, share });
  }
}

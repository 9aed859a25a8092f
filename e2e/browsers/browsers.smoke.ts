// In real time, in each browser: games play, results replay and record, and every menu opens offline.
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parseFixture } from '../../tests/support/fixtures';
import { writeSheet } from '../pictures/sheet';
import { DEFAULT_RUNS } from '../support/games';
import { runsAtOffers } from '../support/offers';
import { serve } from '../support/site';
import { playerX } from '../support/steering';
import { firefox, webKit } from './drivers';
import { KEEP_DOWNLOADS, paintedPixels, storeRecords, TRY_RECORDER } from './page-scripts';
import { Visitor } from './visitor';

const OUTPUT = 'test-results/browsers';
const LINKS = parseFixture(2, 'links.json');
const MENUS = {
  '#/breakout': 'Play Campaign',
  '#/pong': 'Where to start',
  '#/daily': 'Best streak',
  '#/rank': 'Trail',
  '#/scores': 'Lifetime',
  '#/evade/guide': 'How to play',
  '#/breakout/editor?level=mine': 'Try it',
  [LINKS.levels.still]: 'Two bricks',
  [LINKS.challenges[0].hash]: 'Score to beat',
  '#/settings': 'Backup',
};

/** Steers and scores, then ends the run. Returns its score. */
async function play(visitor: Visitor, game: string, hash: string) {
  const { driver } = visitor;
  await visitor.go(hash);
  await visitor.until(`window.arcade.inspect()?.game === '${game}'`);
  const ready = await visitor.inspect();
  const { x, y, width, height } = ready.field;
  const low = (share: number) => ({ x: x + width * share, y: y + height * 0.85 });
  await expect(async () => {
    await driver.drag(low(0.2), low(0.35));
    expect(Math.abs(playerX(await visitor.inspect()) - playerX(ready))).toBeGreaterThan(2);
  }).toPass({ timeout: 60_000, intervals: [0] });
  // Serving scores in Breakout, firing in Asteroids and flying in Evade. Pong needs more skill.
  await expect(async () => {
    await driver.drag(low(0.75), low(0.65 + Math.random() * 0.2));
    const { tick, score } = await visitor.inspect();
    expect(game === 'pong' ? tick > 360 : score > 0).toBe(true);
  }).toPass({ timeout: 60_000, intervals: [0] });
  for (const canvas of ['.scenery', 'canvas[role=img]']) {
    expect(await driver.evaluate(paintedPixels(canvas))).toBeGreaterThan(1000);
  }
  await visitor.shoot();
  if ((await visitor.inspect()).phase !== 'over') {
    for (const name of ['Pause', 'End run']) await visitor.press(name);
    await visitor.shows('End this run?');
    await visitor.expectShortSheets();
    await visitor.press('End run');
  }
  await visitor.shows('Play again');
  return (await visitor.inspect()).score;
}

/** Presses a button that saves a file, and puts the file beside the screenshots. */
async function saveBy(visitor: Visitor, button: string, browserName: string) {
  await visitor.driver.evaluate(KEEP_DOWNLOADS);
  await visitor.press(button);
  await visitor.until('downloads.length > 0', 120_000);
  const { name, url } = await visitor.driver.evaluate('downloads[0]');
  const bytes = Buffer.from(url.split(',').at(-1), 'base64');
  writeFileSync(test.info().outputPath(name), bytes);
  console.log(`${browserName}: ${button} saved ${name}, of ${bytes.length} bytes`);
  expect(bytes.length).toBeGreaterThan(10_000);
}

async function useResult(visitor: Visitor, browserName: string) {
  await visitor.shoot();
  await visitor.press('Watch replay');
  await visitor.until(`document.querySelector('.replay progress')?.value > 0`);
  await visitor.until(`!document.querySelector('.replay')`, 120_000);
  await saveBy(visitor, 'Picture', browserName);
}

/** A browser has no recorder, or one that works, or one that accepts a type and records nothing. */
async function saveClip(visitor: Visitor, browserName: string) {
  const { driver } = visitor;
  const hasRecorder = await driver.evaluate(
    `['video/mp4', 'video/webm'].some((type) => window.MediaRecorder?.isTypeSupported(type))`,
  );
  expect(await visitor.hasButton('Save clip')).toBe(hasRecorder);
  if (!hasRecorder) return console.log(`${browserName}: no recorder, and no Save clip`);

  await driver.evaluate(TRY_RECORDER);
  await visitor.until('window.recordedBytes >= 0');
  if (await driver.evaluate('recordedBytes > 0')) return saveBy(visitor, 'Save clip', browserName);
  await visitor.press('Save clip');
  await visitor.until(`document.body.textContent.includes('could not record the clip')`, 120_000);
  console.log(`${browserName}: its recorder records nothing, and Save clip says so`);
}

async function takeOffer(visitor: Visitor, { game, mode }) {
  await visitor.go(`#/${game}/${mode}`);
  await visitor.press('Resume');
  await visitor.until(
    `document.querySelector('.offer-sheet') && arcade.inspect().phase === 'playing'`,
  );
  await visitor.shoot();
  await visitor.expectShortSheets();
  await visitor.tap(`document.querySelector('.offer-sheet button')`);
  await visitor.until(`!document.querySelector('.offer-sheet')`);
}

async function pickArabic(visitor: Visitor) {
  await visitor.driver.evaluate(
    `Object.assign(document.querySelector('select'), { value: 'ar' }).dispatchEvent(new Event('change'))`,
  );
  await visitor.until(`document.dir === 'rtl'`);
  await visitor.go('#/');
  await visitor.until(`document.querySelector('.home')`);
  await visitor.shoot();
}

for (const launch of [webKit, firefox]) {
  test(launch.name, async ({ browser }) => {
    const site = await serve();
    const driver = await launch();
    const visitor = new Visitor(driver);
    try {
      console.log(driver.version);
      await visitor.load(`${site.url}index.html?debug#/`);
      await visitor.shows('Ready to play offline');
      await visitor.shoot();
      const scores = new Map<string, number>();
      for (const { listing, hash } of DEFAULT_RUNS) {
        scores.set(listing.id, await play(visitor, listing.id, hash));
      }
      await useResult(visitor, launch.name);
      await saveClip(visitor, launch.name);
      const waiting = runsAtOffers().find(({ game }) => game === 'pong')!;
      await driver.evaluate(storeRecords([waiting]));
      await visitor.until('window.isStored');
      await visitor.expectNoErrors();

      site.stop();
      await visitor.load(`${site.url}?debug#/`);
      for (const [game, score] of scores) {
        if (score === 0) continue;
        await visitor.go(`#/${game}`);
        await visitor.until(
          `document.querySelector('.score-list')?.textContent.includes((${score}).toLocaleString())`,
        );
      }
      await takeOffer(visitor, waiting);
      for (const [hash, text] of Object.entries(MENUS)) {
        await visitor.go(hash);
        await visitor.shows(text);
        await visitor.shoot();
      }
      await pickArabic(visitor);
      await visitor.expectNoErrors();
    } catch (error) {
      visitor.shots.push(await driver.screenshot());
      throw error;
    } finally {
      site.stop();
      await driver.close();
      await writeSheet(browser, `${OUTPUT}/${launch.name}.jpg`, visitor.shots, 6, 2000);
    }
  });
}

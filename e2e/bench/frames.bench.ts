import { Fingers } from '../support/fingers';
import { DEVICES } from '../support/devices';
import {
  costOver,
  firstDrawMs,
  FRESH_SEED,
  inNewTab,
  interleaved,
  report,
  test,
  withRatios,
  type Tab,
} from './measure';
import { isPlaying, playUpTo, RICHEST } from './play';

const WARM_UP_SECONDS = 6;
const SAMPLE_SECONDS = 6;

async function openScene(tab: Tab, url: string) {
  await tab.page.goto(url);
  await tab.page.waitForTimeout(WARM_UP_SECONDS * 1000);
}

async function timeFrames(tab: Tab) {
  const { scriptMs, cpuMs, frames } = await costOver(tab, SAMPLE_SECONDS);
  return { scriptMs, cpuMs, fps: frames / SAMPLE_SECONDS };
}

/** Apart from the timing, since sampling slows every allocation. */
async function weighGarbage(tab: Tab) {
  const sum = (node) =>
    node.selfSize + node.children.reduce((bytes, child) => bytes + sum(child), 0);
  await tab.cdp.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const { frames } = await costOver(tab, SAMPLE_SECONDS / 2);
  const { profile } = await tab.cdp.send('HeapProfiler.stopSampling');
  return { garbageKB: sum(profile.head) / frames / 1000 };
}

/** A run that ends before its figures are taken is played again from the next seed. */
async function measureFrames(tab: Tab, url: string, name: string, seed: number) {
  const takeFigures = async () => ({ ...(await timeFrames(tab)), ...(await weighGarbage(tab)) });
  if (name === 'kontra') return openScene(tab, `${url}kontra/?rocks=30`).then(takeFigures);
  for (let tries = 0; tries < 20; tries++) {
    await playUpTo(tab, url, RICHEST[name], seed + tries);
    if (!(await isPlaying(tab))) continue;
    await tab.page.waitForTimeout(WARM_UP_SECONDS * 1000);
    const figures = await takeFigures();
    if (await isPlaying(tab)) return figures;
  }
  throw new Error(`The bot never lasted in ${name}`);
}

for (const [device, rounds] of [
  ['phone', 3],
  ['tablet', 1],
] as const) {
  test(`a frame on a ${device}`, async ({ browser, site }) => {
    const measure = (name: string, round: number) =>
      inNewTab(
        browser,
        (tab) => measureFrames(tab, site.url, name, FRESH_SEED + round * 100),
        DEVICES[device],
      );
    const rows = await interleaved(['kontra', ...Object.keys(RICHEST)], measure, rounds);
    report(
      `A frame in each game's richest world on a ${device}, beside 30 bare rocks in kontra (seeds from ${FRESH_SEED})`,
      withRatios(rows, 'kontra', 'scriptMs', 'cpuMs'),
    );
  });
}

for (const [rocks, engines] of [
  [300, ['kontra', 'phaser', 'ours']],
  [3000, ['kontra', 'ours']],
] as const) {
  test(`crowd of ${rocks} rocks`, async ({ browser, site }) => {
    const measure = (engine: string) =>
      inNewTab(browser, async (tab) => {
        await openScene(tab, `${site.url}${engine}/?rocks=${rocks}&bullets=${rocks / 4}`);
        const figures = await timeFrames(tab);
        if ((await tab.page.evaluate(() => window.tally.hits)) === 0)
          throw new Error(`${engine} found no collision`);
        return figures;
      });
    const rows = await interleaved([...engines], measure, rocks === 300 ? 3 : 1);
    report(
      `${rocks} rocks and ${rocks / 4} bullets, with collision`,
      withRatios(rows, 'kontra', 'scriptMs', 'cpuMs'),
    );
  });
}

test('frames at rest', async ({ browser, site }) => {
  const places = {
    'LittleJS start': 'littlejs/examples/breakout/',
    home: 'arcade/',
    'game page': 'arcade/#/asteroids',
    'daily page': 'arcade/#/daily',
    ready: 'arcade/#/asteroids/arcade',
    paused: 'arcade/#/asteroids/arcade',
  };
  const measure = (name: string) =>
    inNewTab(browser, async (tab) => {
      const { page } = tab;
      await page.addInitScript(() => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            window.audio = this;
          }
        };
      });
      await page.goto(site.url + places[name]);
      await firstDrawMs(tab);
      await page.keyboard.press('Tab');
      if (name === 'paused') {
        await new Fingers(tab.cdp).tap({ x: 100, y: 700 });
        await page.getByRole('button', { name: 'Pause' }).tap();
      }
      await page.waitForTimeout(5500);
      const { frames, cpuMsPerSecond } = await costOver(tab, 3);
      return {
        frames,
        cpuMsPerSecond,
        audioRuns: await page.evaluate(() => Number(window.audio?.state === 'running')),
      };
    });
  report('Three seconds with nothing to do', await interleaved(Object.keys(places), measure, 1));
});

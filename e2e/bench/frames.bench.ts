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
import { playWithBot } from './play';

const WARM_UP_SECONDS = 10;
const SAMPLE_SECONDS = 8;
const GAMES = {
  breakout: 'breakout/campaign',
  pong: 'pong/ladder',
  asteroids: 'asteroids/arcade',
  evade: 'evade/arcade',
};

async function openScene(tab: Tab, url: string) {
  await tab.page.goto(url);
  await tab.page.waitForTimeout(WARM_UP_SECONDS * 1000);
}

async function openContestant(tab: Tab, url: string, name: string, round: number) {
  if (name === 'kontra') return openScene(tab, `${url}kontra/?rocks=30`);
  await playWithBot(tab, url, GAMES[name], FRESH_SEED + round);
  await tab.page.waitForTimeout(WARM_UP_SECONDS * 1000);
}

for (const device of ['phone', 'tablet'] as const) {
  test(`script time a frame, ${device}`, async ({ browser, site }) => {
    const measure = (name: string, round: number) =>
      inNewTab(
        browser,
        async (tab) => {
          await openContestant(tab, site.url, name, round);
          const { scriptMs, cpuMs, frames } = await costOver(tab, SAMPLE_SECONDS);
          return { scriptMs, cpuMs, fps: frames / SAMPLE_SECONDS };
        },
        DEVICES[device],
      );
    const rows = await interleaved(
      ['kontra', ...Object.keys(GAMES)],
      measure,
      device === 'phone' ? 3 : 1,
    );
    report(
      `A frame of full play on a ${device} beside 30 bare rocks in kontra (seeds from ${FRESH_SEED})`,
      withRatios(rows, 'kontra', 'scriptMs'),
    );
  });
}

test('garbage a frame', async ({ browser, site }) => {
  const sum = (node) =>
    node.selfSize + node.children.reduce((bytes, child) => bytes + sum(child), 0);
  const measure = (name: string, round: number) =>
    inNewTab(browser, async (tab) => {
      await openContestant(tab, site.url, name, round);
      await tab.cdp.send('HeapProfiler.startSampling', {
        samplingInterval: 512,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      const { frames } = await costOver(tab, SAMPLE_SECONDS);
      const { profile } = await tab.cdp.send('HeapProfiler.stopSampling');
      return { garbageKB: sum(profile.head) / frames / 1000 };
    });
  report(
    'Garbage a frame',
    withRatios(
      await interleaved(['kontra', ...Object.keys(GAMES)], measure, 3),
      'kontra',
      'garbageKB',
    ),
  );
});

for (const [rocks, engines] of [
  [300, ['kontra', 'phaser', 'ours']],
  [3000, ['kontra', 'ours']],
] as const) {
  test(`crowd of ${rocks} rocks`, async ({ browser, site }) => {
    const measure = (engine: string) =>
      inNewTab(browser, async (tab) => {
        await openScene(tab, `${site.url}${engine}/?rocks=${rocks}&bullets=${rocks / 4}`);
        const { scriptMs, cpuMs, frames } = await costOver(tab, SAMPLE_SECONDS);
        if ((await tab.page.evaluate(() => window.tally.hits)) === 0)
          throw new Error(`${engine} found no collision`);
        return { scriptMs, cpuMs, fps: frames / SAMPLE_SECONDS };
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

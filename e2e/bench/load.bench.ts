import { putRecords } from '../support/database';
import {
  firstDrawMs,
  inNewTab,
  interleaved,
  playButtonsMs,
  report,
  slowCpu,
  test,
  withRatios,
} from './measure';
import { history } from './states';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const LINKS = {
  LittleJS: 'littlejs/examples/breakout/',
  home: 'arcade/',
  breakout: 'arcade/#/breakout/campaign',
  pong: 'arcade/#/pong/ladder',
  asteroids: 'arcade/#/asteroids/arcade',
  evade: 'arcade/#/evade/arcade',
};

test('a first visit', async ({ browser, site }) => {
  const rows = await interleaved(Object.keys(LINKS), (name) =>
    inNewTab(browser, async (tab) => {
      await tab.cdp.send('Network.enable');
      await tab.cdp.send('Network.emulateNetworkConditions', SLOW_4G);
      await slowCpu(tab);
      site.sent.clear();
      await tab.page.goto(site.url + LINKS[name], { waitUntil: 'commit' });
      const ms = await (name === 'home' ? playButtonsMs(tab) : firstDrawMs(tab));
      await tab.page.waitForLoadState('networkidle');
      return { ms, allKB: [...site.sent.values()].reduce((sum, bytes) => sum + bytes) / 1000 };
    }),
  );
  report(
    "First draw (home's Play buttons) on slow 4G with the CPU slowed 4×, and all gzipped bytes that the page then loads",
    withRatios(rows, 'LittleJS', 'ms', 'allKB'),
  );
});

const INSTALLED = {
  'version 1.0': { path: 'released/', records: [] },
  empty: { path: 'arcade/', records: [] },
  '200 runs': { path: 'arcade/', records: history(200) },
  '20,000 runs': { path: 'arcade/', records: history(20_000) },
};

test('an offline start', async ({ browser, site }) => {
  const measure = (name: string) =>
    inNewTab(
      browser,
      async (tab) => {
        const { page } = tab;
        const { path, records } = INSTALLED[name];
        await page.goto(site.url + path);
        await page.getByText('Ready to play offline').waitFor();
        await putRecords(page, records);
        await page.context().setOffline(true);
        // The second start is timed. Chromium fills its cache of compiled code on the first.
        for (const rate of [1, 4]) {
          await firstDrawMs(tab);
          await page.goto('about:blank');
          await slowCpu(tab, rate);
          await page.goto(site.url + path, { waitUntil: 'commit' });
        }
        return { buttonsMs: await playButtonsMs(tab), previewsMs: await firstDrawMs(tab) };
      },
      { serviceWorkers: 'allow' },
    );
  const names = Object.keys(INSTALLED).slice(site.hasReleased ? 0 : 1);
  report(
    "The installed app's home, offline, with the CPU slowed 4×",
    withRatios(await interleaved(names, measure), names[0], 'buttonsMs', 'previewsMs'),
  );
});

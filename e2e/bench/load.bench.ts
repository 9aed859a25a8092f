import { firstDrawMs, inNewTab, interleaved, report, slowCpu, test, withRatios } from './measure';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const LINKS = {
  LittleJS: 'littlejs/examples/breakout/',
  breakout: 'arcade/#/breakout/campaign',
  pong: 'arcade/#/pong/ladder',
  evade: 'arcade/#/evade/arcade',
  asteroids: 'arcade/#/asteroids/arcade',
  home: 'arcade/',
};

test('bytes and first draw', async ({ browser, site }) => {
  const rows = await interleaved(Object.keys(LINKS), (name) =>
    inNewTab(browser, async (tab) => {
      await tab.cdp.send('Network.enable');
      await tab.cdp.send('Network.emulateNetworkConditions', SLOW_4G);
      await slowCpu(tab);
      site.sent.clear();
      await tab.page.goto(site.url + LINKS[name], { waitUntil: 'commit' });
      const drawMs = await firstDrawMs(tab);
      await tab.page.waitForLoadState('networkidle');
      return { drawMs, allKB: [...site.sent.values()].reduce((sum, bytes) => sum + bytes) / 1000 };
    }),
  );
  report(
    'First draw on slow 4G with the CPU slowed 4×, and all gzipped bytes that the page then loads',
    withRatios(rows, 'LittleJS', 'drawMs', 'allKB'),
  );
});

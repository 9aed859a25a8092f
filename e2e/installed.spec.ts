// The app, really installed in a whole browser, with its server gone.
import { cpSync } from 'node:fs';
import { Arcade } from './support/arcade';
import { LAUNCH_OPTIONS } from './support/browser';
import { expectRuns } from './support/database';
import { DIST, serve } from './support/site';
import { DEFAULT_RUNS, expect, test } from './support/test';

test.use({ serviceWorkers: 'allow', launchOptions: LAUNCH_OPTIONS });

/** Installs from one visit to a path, starts cold, and returns a tab of that browser. */
async function installAndStart(launch: (url: string) => Promise<Arcade>, path: string) {
  const testInfo = test.info();
  cpSync(DIST, testInfo.outputPath('site', path), { recursive: true });
  const site = await serve(testInfo.outputPath('site'));
  const url = site.url + path;
  const online = await launch(url);
  await online.open('', { debug: false });
  await expect(online.page.getByText('Ready to play offline')).toBeVisible();
  expect(await online.cdp.send('Page.getInstallabilityErrors')).toEqual({
    installabilityErrors: [],
  });
  await online.cdp.send('PWA.install', { manifestId: url, installUrlOrBundleUrl: url });
  await online.cdp.send('PWA.changeAppUserSettings', {
    manifestId: url,
    displayMode: 'standalone',
  });
  site.stop();

  const offline = await launch(url);
  const opening = offline.page.context().waitForEvent('page');
  await offline.cdp.send('PWA.launch', { manifestId: url });
  const app = await Arcade.on(await opening, url);
  await expect(app.page.getByRole('heading', { name: 'Pocket Arcade' })).toBeVisible();
  expect(await app.page.evaluate(() => matchMedia('(display-mode: standalone)').matches)).toBe(
    true,
  );
  expect(
    await app.page.evaluate(async () => (await document.fonts.load('700 1em Oxanium')).length),
  ).toBe(1);
  await expect(app.button('Install app')).toHaveCount(0);
  return offline;
}

test('after one visit to / it installs, and starts cold with every game', async ({ launch }) => {
  const offline = await installAndStart(launch, '');
  await offline.open();
  for (const { hash } of DEFAULT_RUNS) {
    await offline.go(hash);
    await offline.expectPhase('ready');
    await offline.start();
  }
});

test('installed from a sub-path, it plays every game offline and keeps the scores', async ({
  launch,
}) => {
  const offline = await installAndStart(launch, 'games/arcade/');
  await offline.open();
  const scores = [];
  for (const { hash, listing } of DEFAULT_RUNS) {
    await offline.go(hash);
    await offline.expectPhase('ready');
    // Restless thumbs may lose a whole match of Pong without scoring.
    await (listing.id === 'pong' ? offline.playByTouch(2) : offline.playPast());
    scores.push((await offline.endRun()).score);
  }
  await expectRuns(
    offline.page,
    scores.map((score) => ({ score, isFinished: true })),
  );

  const restarted = await launch(offline.url);
  await restarted.open(`#/${DEFAULT_RUNS[0].listing.id}`);
  await expect(restarted.page.locator('.score-list li')).toContainText(
    scores[0].toLocaleString('en-GB'),
  );
});

import { cpSync } from 'node:fs';
import { Arcade } from './support/arcade';
import { expectRuns } from './support/database';
import { DIST, serve } from './support/site';
import { DEFAULT_RUNS, expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

for (const path of ['', 'games/arcade/']) {
  test(`after one visit to /${path} it installs, and starts cold with the server gone`, async ({
    launch,
  }, testInfo) => {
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

    const scores = [];
    for (const { hash, listing } of DEFAULT_RUNS) {
      await offline.open(hash);
      // Restless thumbs may lose a whole match of Pong without scoring.
      await (listing.id === 'pong' ? offline.playByTouch(2) : offline.playPast());
      scores.push((await offline.endRun()).score);
    }
    await expectRuns(
      offline.page,
      scores.map((score) => ({ score, isFinished: true })),
    );

    const restarted = await launch(url);
    await restarted.open(`#/${DEFAULT_RUNS[0].listing.id}`);
    await expect(restarted.page.locator('.score-list li')).toContainText(
      scores[0].toLocaleString('en-GB'),
    );
  });
}

test('an install button shows while the browser offers one', async ({ arcade }) => {
  const { page } = arcade;
  const offer = () =>
    page.evaluate(() =>
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), {
          prompt: async () => (window.wasPrompted = true),
        }),
      ),
    );
  await arcade.open();
  await expect(arcade.button('Install app')).toHaveCount(0);
  await offer();
  await arcade.button('Install app').tap();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await offer();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(arcade.button('Install app')).toHaveCount(0);
});

for (const standalone of [false, true]) {
  test(`iOS is ${standalone ? 'spared the steps once installed' : 'shown the steps'}`, async ({
    arcade,
  }) => {
    await arcade.page.addInitScript((value) => (navigator.standalone = value), standalone);
    await arcade.open();
    await expect(arcade.page.getByText('Add to Home Screen')).toHaveCount(standalone ? 0 : 1);
  });
}

test('every picture and shortcut of the manifest is there', async ({ request, site, arcade }) => {
  const manifest = await (await request.get(`${site}manifest.webmanifest`)).json();
  await arcade.open();
  for (const { src, sizes } of [...manifest.icons, ...manifest.screenshots]) {
    const size = await arcade.page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    expect(size).toBe(sizes);
  }
  for (const { url } of manifest.shortcuts) {
    await arcade.go(url.slice(2));
    await arcade.expectPhase('ready');
  }
});

test('the page runs no injected script and talks to no other host', async ({ arcade, errors }) => {
  const hosts = new Set();
  arcade.page.context().on('request', (request) => hosts.add(new URL(request.url()).origin));
  await arcade.open('#/asteroids/arcade?bot');
  await arcade.advance(2);
  await arcade.page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<script></script><p onclick="window.hasRun = 1">',
    ),
  );
  await arcade.page.locator('[onclick]').dispatchEvent('click');
  expect(await arcade.page.evaluate(() => window.hasRun)).toBeUndefined();
  await expect.poll(() => errors.join()).toContain('Content Security Policy');
  errors.length = 0;
  expect([...hosts]).toEqual([new URL(arcade.url).origin]);
});

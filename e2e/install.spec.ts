import { expect, test } from './support/test';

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

// The service worker's requests count too.
test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the page runs no injected script and talks to no other host', async ({
    arcade,
    errors,
  }) => {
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
});

// From one real build to another.
import { cpSync, mkdtempSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { parseFixture } from '../tests/support/fixtures';
import { Arcade, SPARSE_HERTZ } from './support/arcade';
import { readDatabase } from './support/database';
import { releasedBuild } from './support/released';
import { DIST, serve } from './support/site';
import { expect, test } from './support/test';

test.describe.configure({ mode: 'default' });
test.use({ serviceWorkers: 'allow' });

let nextBuild: string;

test.beforeAll(async () => {
  nextBuild = mkdtempSync(join(tmpdir(), 'next-build-'));
  await build({
    root: join(DIST, '..'),
    logLevel: 'error',
    define: { APP_VERSION: '"99.0.0"' },
    build: { outDir: nextBuild, emptyOutDir: true },
  });
});
test.afterAll(() => rmSync(nextBuild, { recursive: true }));

/** Caches one build on the device, then puts the next on the server. */
async function visitOldVersion(page, folder: string, oldBuild = DIST) {
  cpSync(oldBuild, folder, { recursive: true });
  const site = await serve(folder);
  const arcade = await Arcade.on(page, site.url);
  await arcade.open();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  rmSync(folder, { recursive: true });
  cpSync(nextBuild, folder, { recursive: true });
  return { site, arcade };
}

test('an update is offered outside play, and accepting it disturbs no run in another tab', async ({
  page,
  context,
}, testInfo) => {
  const { site, arcade: menus } = await visitOldVersion(page, testInfo.outputPath('site'));
  const playing = await Arcade.on(await context.newPage(), site.url);
  await playing.open('#/breakout/campaign?seed=7');
  const { tick } = await playing.playByTouch(2);

  // An hour later the app comes back to the front, and looks for itself.
  await menus.setDate(Date.now() + 3_600_000);
  await menus.setHidden(false);
  await menus.go('#/settings');
  await expect(menus.button('Update')).toBeVisible();
  await expect(page.getByText('Version 99.0.0')).toHaveCount(0);
  await menus.button('Update').tap();
  await expect(page.getByText('Version 99.0.0')).toBeVisible();

  expect(await playing.inspect()).toMatchObject({ phase: 'playing', tick });
  await expect(playing.button('Update')).toHaveCount(0);
  await playing.go('#/settings');
  await playing.button('Update').tap();
  await expect(playing.page.getByText('Version 99.0.0')).toBeVisible();
  await playing.go('#/breakout/campaign');
  await expect.poll(() => playing.inspect()).toMatchObject({ phase: 'paused', tick });
  site.stop();
});

test('an update from version 1.0 loses nothing, and its runs play on offline', async ({
  page,
}, testInfo) => {
  const released = releasedBuild();
  const { site, arcade } = await visitOldVersion(page, testInfo.outputPath('site'), released);
  const fixtures = Object.values(parseFixture(1, 'database.json'));
  await arcade.openWith(fixtures, '#/scores');
  const stored = async (id: string) => (await readDatabase(page))[`run/${id}`];

  // A clone without that version's commit has only the runs that it once wrote.
  const paths = ['breakout/campaign', 'pong/ladder', 'asteroids/classic'];
  const runs = fixtures.filter((run) => run.suspended && paths.includes(`${run.game}/${run.mode}`));
  expect(runs).toHaveLength(paths.length);
  for (const run of released ? runs : []) {
    await arcade.go(`#/${run.game}/${run.mode}`);
    await arcade.resume();
    await arcade.playByTouch(0.5);
    await arcade.tap('Pause');
    const { score, tick } = await arcade.inspect();
    expect(tick).toBeGreaterThan(run.ticks);
    Object.assign(run, { score, ticks: tick });
    await expect.poll(() => stored(run.id)).toMatchObject({ format: 1, score, ticks: tick });
  }
  await arcade.go('#/settings');
  const before = await readDatabase(page);

  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await arcade.button('Update').tap();
  await expect(page.getByText('Version 99.0.0')).toBeVisible();
  site.stop();
  await expect(page.getByLabel('Name on scores')).toHaveValue('Thumbs ✓');
  expect(await readDatabase(page)).toEqual(before);

  for (const { game, mode, id, score, ticks } of runs) {
    await arcade.go(`#/${game}/${mode}`);
    await expect
      .poll(() => arcade.inspect())
      .toMatchObject({ phase: 'paused', score, tick: ticks });
    await arcade.resume();
    await arcade.advance(0.5, SPARSE_HERTZ);
    await arcade.tap('Pause');
    const { tick } = await arcade.inspect();
    expect(tick).toBeGreaterThan(ticks);
    await expect.poll(() => stored(id)).toMatchObject({ format: 2, ticks: tick });
  }
  expect(Object.keys(await readDatabase(page))).toEqual(Object.keys(before));
  await arcade.go('#/evade/arcade');
  await arcade.expectPhase('ready');
});

for (const [fault, spoil] of Object.entries({
  missing: rmSync,
  'cut short': (file) => truncateSync(file, 500),
})) {
  test(`an update with a file ${fault} leaves the old version working`, async ({
    page,
  }, testInfo) => {
    const folder = testInfo.outputPath('site');
    const { site, arcade } = await visitOldVersion(page, folder);
    const oldAssets = readdirSync(join(DIST, 'assets'));
    spoil(
      join(
        folder,
        'assets',
        readdirSync(join(folder, 'assets')).find((name) => !oldAssets.includes(name))!,
      ),
    );

    const fate = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise(
        (resolve) => (registration.onupdatefound = () => resolve(registration.installing)),
      );
      await registration.update();
      const worker = registration.installing ?? (await found);
      if (worker.state === 'installing')
        await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });
    expect(fate).toBe('redundant');
    site.stop();
    await arcade.open('#/settings');
    await expect(page.getByText(/Version (?!99)/)).toBeVisible();
    await expect(arcade.button('Update')).toHaveCount(0);
  });
}

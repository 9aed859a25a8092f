// A long, right-to-left language without one Latin letter, in a build of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PSEUDO_LANGUAGE, pseudoTranslate } from '../build/pseudo-language';
import { findLayoutFaults } from './support/layout';
import { tour } from './support/screens';
import { serve } from './support/site';
import { drag, travelDuring } from './support/steering';
import { test as base, expect, LISTINGS } from './support/test';

const SCREEN = { width: 320, height: 568 };
/** Names, which no language translates. */
const NAMES = [...LISTINGS.map(({ name }) => name), 'Oxanium (SIL OFL)', 'Lucide (ISC)'];

const test = base.extend<object, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-pseudo-'));
      const cwd = new URL('..', import.meta.url);
      const vite = 'node_modules/vite/bin/vite.js';
      execFileSync(process.execPath, [vite, 'build', '--mode=pseudo', '--outDir', folder], {
        cwd,
        stdio: 'pipe',
      });
      const { url, stop } = await serve(folder);
      await use(url);
      stop();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});
test.use({ locale: PSEUDO_LANGUAGE, viewport: SCREEN, deviceScaleFactor: 1 });
test.describe.configure({ mode: 'default' });

/** Runs in the page before the app. */
function recordCanvasText() {
  window.canvasText = new Set();
  for (const name of ['fillText', 'strokeText']) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (text, ...rest) {
      window.canvasText.add(text);
      draw.call(this, text, ...rest);
    };
  }
}

/** Runs in the page: all that is written or spoken, and all that was drawn since the last call. */
function collectWords() {
  const words = [document.title, ...window.canvasText];
  window.canvasText.clear();
  const walker = document.createTreeWalker(document.querySelector('body'), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!node.parentElement.matches('noscript, option[lang]')) words.push(node.data);
  }
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      words.push(element.getAttribute(name));
    }
  }
  return words;
}

const hasEnglish = (words: string) =>
  /[a-z]/i.test(NAMES.reduce((rest, name) => rest.replaceAll(name, ''), words));

test('no screen has stray English, or clips the longer words', async ({ arcade }) => {
  test.slow();
  const { page } = arcade;
  await page.addInitScript(recordCanvasText);
  const faults: string[] = [];
  async function visit(stop: string) {
    const english = (await page.evaluate(collectWords)).filter(hasEnglish);
    const found = [...english, ...(await findLayoutFaults(arcade, [SCREEN]))];
    faults.push(...found.map((fault) => `${stop}: ${fault}`));
  }
  await tour(arcade, visit, pseudoTranslate);
  expect(faults).toEqual([]);
});

test('the menus are mirrored, but no field, hint or control is', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  await expect(page.locator('html')).toHaveAttribute('lang', PSEUDO_LANGUAGE);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  const back = await page.getByRole('link', { name: pseudoTranslate('Back') }).boundingBox();
  expect(back!.x).toBeGreaterThan(SCREEN.width / 2);

  const placesOnScreen = () =>
    page
      .locator('.stage canvas, .hint, [data-pause]')
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().x));
  for (const { id, modes } of LISTINGS) {
    await arcade.go(`#/${id}/${modes[0].id}?seed=7`);
    await arcade.advance(0);
    const rightToLeft = await placesOnScreen();
    await page.evaluate(() => (document.dir = 'ltr'));
    expect(rightToLeft, id).toEqual(await placesOnScreen());
    await page.evaluate(() => (document.dir = 'rtl'));
    await expect(page.locator('.stage canvas').last()).toHaveCSS('transform', 'none');
    await expect(page.locator('.stage canvas').last()).toHaveCSS('scale', 'none');
    await arcade.fingers.down(1, await arcade.at(0.25, 0.85));
    expect(await travelDuring(arcade, () => drag(arcade, 1, 60)), id).toBeGreaterThan(0);
    await arcade.fingers.up(1);
  }

  await arcade.go('#/breakout/editor?level=mine');
  await expect(page.getByRole('application')).toHaveCSS('direction', 'ltr');
});

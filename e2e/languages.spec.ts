// German is long, Arabic runs right to left, and Japanese has no Latin letters or spaces.
// `npm run languages` checks the layout of the rest.
import { catalogueFolders, languagesIn, readMessages } from '../build/catalogues';
import type { Arcade } from './support/arcade';
import { readDatabase } from './support/database';
import { installShareSheet } from './support/devices';
import { NARROW_SCREEN, phoneIn, translator } from './support/languages';
import { findLayoutFaults } from './support/layout';
import { tour } from './support/screens';
import { drag, travelDuring } from './support/steering';
import { aRun, expect, LISTINGS, test } from './support/test';

const [inGerman, inArabic, inJapanese] = ['de', 'ar', 'ja'].map(translator);
const latinWordsIn = (text: string) => text.match(/[a-z]+/gi) ?? [];
const root = ({ page }: Arcade) => page.locator('html');
const pick = ({ page }: Arcade, tag: string) => page.getByRole('combobox').selectOption(tag);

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
  return words.join(' ');
}

/** Names, and the words that a translation itself keeps in Latin letters, such as those of keys. */
function allowedWords(language: string) {
  const messages = catalogueFolders().flatMap(([, folder]) =>
    Object.values(readMessages(language, folder)),
  );
  const withoutSyntax = messages.join(' ').replace(/\{\w+(, \w+)?[,}]|\w+ \{/g, ' ');
  const names = `${LISTINGS.map(({ name }) => name).join()} Oxanium SIL OFL Lucide ISC`;
  return new Set(latinWordsIn(`${withoutSyntax} ${names}`));
}

for (const language of ['de', 'ar', 'ja']) {
  test.describe(() => {
    test.use(phoneIn(language));
    test(`no screen in ${language} clips its words or has stray English`, async ({ arcade }) => {
      test.slow();
      const { page } = arcade;
      await page.addInitScript(recordCanvasText);
      const allowed = allowedWords(language);
      const faults: string[] = [];
      async function visit(stop: string) {
        const found = await findLayoutFaults(arcade, [NARROW_SCREEN]);
        // In German, English cannot be told by its letters.
        const words = language === 'de' ? [] : latinWordsIn(await page.evaluate(collectWords));
        found.push(...words.filter((word) => !allowed.has(word)));
        faults.push(...found.map((fault) => `${stop}: ${fault}`));
      }
      await tour(arcade, visit, translator(language));
      expect(faults).toEqual([]);
    });
  });
}

test.describe(() => {
  test.use(phoneIn('ar-EG'));

  test('the menus are mirrored, but no field, hint, control or chart is', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.openWith([aRun({ id: 'a' }), aRun({ id: 'b' })], '#/scores');
    await expect(root(arcade)).toHaveAttribute('lang', 'ar');
    await expect(root(arcade)).toHaveAttribute('dir', 'rtl');
    const back = await page.getByRole('link', { name: inArabic('Back') }).boundingBox();
    expect(back!.x).toBeGreaterThan(NARROW_SCREEN.width / 2);
    await expect(page.locator('.chart')).toHaveCSS('direction', 'ltr');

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

  test('links and a backup made in Arabic open in Japanese', async ({ arcade, freshProfile }) => {
    const { page } = arcade;
    const shared = await installShareSheet(page);
    const press = (name: string) => arcade.tap(inArabic(name));
    await arcade.open('#/breakout/editor?level=mine');
    await page.getByRole('application').press('Enter');
    await press('Share');
    await arcade.go('#/breakout/endless?seed=7');
    const { score } = await arcade.playPast();
    for (const name of ['Pause', 'End run', 'End run', 'Share']) await press(name);
    await expect.poll(() => shared).toHaveLength(2);
    const [level, challenge] = shared.map(({ text }) => new URL(text!.split('\n').at(-1)!).hash);
    expect(decodeURIComponent(level + challenge)).toMatch(/^[ -~]+$/);
    await arcade.go('#/settings');
    const download = page.waitForEvent('download');
    await press('Save file');

    const friend = await freshProfile();
    await friend.page.addInitScript(() =>
      Object.defineProperty(navigator, 'languages', { value: ['ja-JP'] }),
    );
    await friend.open('#/settings');
    await friend.page.locator('[type=file]').setInputFiles(await (await download).path());
    await expect.poll(() => readDatabase(friend.page)).toEqual(await readDatabase(page));
    const withNumber = (english: string, value: number) =>
      inJapanese(english).replace(/\{.*\}/, value.toLocaleString('ja'));
    await friend.go(level);
    await expect(friend.page.locator('.hints')).toContainText(
      withNumber('Level {number, number}', 1),
    );
    await friend.go(challenge);
    await expect(friend.page.locator('.hints')).toContainText(
      withNumber('Score to beat: {score, number}', score),
    );
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a pick works offline, reaches a run in another tab, and is kept', async ({
    arcade,
    newTab,
    context,
  }) => {
    await arcade.open();
    await expect(arcade.page.getByText('Ready to play offline')).toBeVisible();
    const player = await newTab();
    await player.open('#/breakout/campaign?seed=7');
    await player.playByTouch(1);
    await player.tap('Pause');
    const { state } = await player.inspect();
    const status = player.page.locator('.hud-status');
    const englishStatus = await status.innerText();

    await context.setOffline(true);
    await arcade.go('#/settings');
    await pick(arcade, 'ja');
    await expect(arcade.page).toHaveTitle(new RegExp(inJapanese('Settings')));
    await expect(root(arcade)).toHaveAttribute('data-typeface', 'system');
    await expect(player.button(inJapanese('Resume'))).toBeVisible();
    await expect(status).not.toHaveText(englishStatus);
    expect((await player.inspect()).state).toEqual(state);

    await arcade.open('#/settings');
    await expect(root(arcade)).toHaveAttribute('lang', 'ja');
    await pick(arcade, '');
    await expect(status).toHaveText(englishStatus);
  });
});

test.describe(() => {
  test.use({ locale: 'de-AT' });

  test('one language is fetched, and none that fails leaves a blank page', async ({
    arcade,
    errors,
  }) => {
    const { page } = arcade;
    const lose = (tag: string) => page.route(`**/assets/${tag}-*`, (route) => route.abort());
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await arcade.open('#/settings');
    const isFetched = (tag: string) => fetched.some((url) => url.includes(`/assets/${tag}-`));
    expect(languagesIn().filter(isFetched)).toEqual(['de']);

    await lose('ja');
    await pick(arcade, 'ja');
    await expect(page.getByText(readMessages('de')['language.failed'])).toBeVisible();
    await expect(page.getByRole('combobox', { name: inGerman('Language') })).toHaveValue('');

    await lose('de');
    await arcade.open('#/settings');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();

    await lose('en');
    await arcade.open();
    await expect(page.getByRole('main')).toContainText('Reload the page');
    expect(errors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual([]);
  });
});

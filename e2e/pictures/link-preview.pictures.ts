// The picture that chat programs show with a link: every game in real play, under the app's name.
import { readFileSync } from 'node:fs';
import { PREVIEW_PICTURE } from '../../build/link-preview';
import english from '../../src/i18n/catalogues/en.json' with { type: 'json' };
import { DEFAULT_RUNS, test } from '../support/test';

const FONT = 'node_modules/@fontsource/oxanium/files/oxanium-latin-700-normal.woff2';
const PLAY_SECONDS = 14;

test.use({ viewport: { width: 390, height: 700 }, deviceScaleFactor: 1, serviceWorkers: 'block' });

test('link preview', async ({ arcade, browser }) => {
  const shots: string[] = [];
  for (const { hash } of DEFAULT_RUNS) {
    await arcade.open(`${hash}&bot`, { debug: false });
    await arcade.advance(PLAY_SECONDS);
    await arcade.page
      .locator('.hud button')
      .evaluateAll((all) => all.forEach((each) => each.remove()));
    shots.push((await arcade.page.screenshot({ animations: 'disabled' })).toString('base64'));
  }

  const { file, width, height } = PREVIEW_PICTURE;
  const page = await browser.newPage({ viewport: { width, height }, isMobile: false });
  await page.setContent(`
    <style>
      @font-face { font-family: Oxanium; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
      body { margin: 0; padding: 0 28px; background: #0a0c16; color: #f2f4ff }
      h1 { margin: 0; font: 400 64px/116px Oxanium; text-align: center }
      div { display: flex; justify-content: center; gap: 16px }
      img { min-width: 0; max-height: 490px; border-radius: 20px; outline: 1px solid #69729a }
    </style>
    <h1>${english.appName}</h1>
    <div>${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join('')}</div>`);
  await page.screenshot({ path: `public/${file}`, quality: 88 });
  await page.close();
});

// The picture that chat programs show with a link: every game in real play, under the app's name.
import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { PREVIEW_PICTURE } from '../../build/link-preview';
import english from '../../src/i18n/catalogues/en.json' with { type: 'json' };

const FONT = 'node_modules/@fontsource/oxanium/files/oxanium-latin-700-normal.woff2';

export async function writeLinkPreview(browser: Browser, shots: Buffer[]) {
  const { file, width, height } = PREVIEW_PICTURE;
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: 1,
    isMobile: false,
  });
  await page.setContent(`
    <style>
      @font-face { font-family: Oxanium; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
      body { margin: 0; padding: 0 28px; background: #0a0c16; color: #f2f4ff }
      h1 { margin: 0; font: 400 64px/116px Oxanium; text-align: center }
      div { display: flex; justify-content: center; gap: 40px }
      img { min-width: 0; max-height: 490px; border-radius: 20px; outline: 1px solid #69729a }
    </style>
    <h1>${english.appName}</h1>
    <div>${shots.map((shot) => `<img src="data:image;base64,${shot.toString('base64')}">`).join('')}</div>`);
  await page.screenshot({ path: `public/${file}`, quality: 88 });
  await page.close();
}

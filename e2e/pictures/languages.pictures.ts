// Every screen at 320 px in each language: lists the faults in
// its layout, and writes sheets to test-results/languages, for looking at.
import { languagesIn } from '../../build/catalogues';
import type { Arcade } from '../support/arcade';
import { NARROW_SCREEN, phoneIn, translator } from '../support/languages';
import { findLayoutFaults } from '../support/layout';
import { tour } from '../support/screens';
import { expect, test } from '../support/test';
import { writeSheet } from './sheet';

const COLUMNS = 6;
const SHOTS_PER_PART = 12;
const SHEET_WIDTH = COLUMNS * (NARROW_SCREEN.width + 14) + 14;
const MOST_SHOTS_PER_PAGE = 3;

/** Runs in the page. Says whether there was enough below to be worth another picture. */
function scrollDown() {
  const before = scrollY;
  if (!document.querySelector('dialog[open]')) scrollBy(0, innerHeight * 0.85);
  return scrollY - before > innerHeight / 4;
}

async function photograph({ cdp, page }: Arcade) {
  const shots: Buffer[] = [];
  do {
    // Not `page.screenshot`, whose preparations take longer than the picture.
    const { data } = await cdp.send('Page.captureScreenshot', { format: 'jpeg', quality: 90 });
    shots.push(Buffer.from(data, 'base64'));
  } while (shots.length < MOST_SHOTS_PER_PAGE && (await page.evaluate(scrollDown)));
  await page.evaluate(() => scrollTo(0, 0));
  return shots;
}

for (const language of languagesIn()) {
  test.describe(() => {
    test.use(phoneIn(language));
    test(`in ${language}`, { tag: `@${language}` }, async ({ arcade, browser }) => {
      const shots: Buffer[] = [];
      const faults: string[] = [];
      async function visit(stop: string) {
        const found = await findLayoutFaults(arcade, [NARROW_SCREEN]);
        faults.push(...found.map((fault) => `${stop}: ${fault}`));
        shots.push(...(await photograph(arcade)));
      }
      await tour(arcade, visit, translator(language));

      const write = (name: string, some: Buffer[]) =>
        writeSheet(browser, `test-results/languages/${name}.jpg`, some, COLUMNS, SHEET_WIDTH);
      for (let part = 1; shots.length > 0; part++) {
        await write(`${language}-${part}`, shots.splice(0, SHOTS_PER_PART));
      }
      expect(faults.length, `\n${faults.join('\n')}\n`).toBe(0);
    });
  });
}

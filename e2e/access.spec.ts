import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { SPARSE_HERTZ } from './support/arcade';
import { findLayoutFaults, type Screen } from './support/layout';
import { tour } from './support/screens';
import { expect, test } from './support/test';

/** A tour is dear, so each way up takes one theme, and tries all its screens at every stop. */
const TOURS: Record<string, { colorScheme: 'dark' | 'light'; screens: Screen[] }> = {
  upright: {
    colorScheme: 'dark',
    screens: [
      { width: 320, height: 568 },
      // A small phone at 130% zoom.
      { width: 277, height: 492 },
      { width: 390, height: 844, textSize: 32 },
    ],
  },
  sideways: {
    colorScheme: 'light',
    screens: [
      { width: 568, height: 320 },
      { width: 740, height: 360 },
      { width: 844, height: 390 },
    ],
  },
};

async function findAxeFaults(page: Page) {
  // Sending axe's source costs more than running it, so each load of the page gets it once.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    // In one page, rather than by way of a second: the app has no frames.
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

for (const [name, { colorScheme, screens }] of Object.entries(TOURS)) {
  test.describe(`${name}, in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport: screens[0], deviceScaleFactor: 1 });
    test('on every screen, axe finds nothing and nothing is covered, clipped or small', async ({
      arcade,
    }) => {
      test.slow();
      const faults: string[] = [];
      await tour(arcade, async (stop) => {
        const found = [
          ...(await findAxeFaults(arcade.page)),
          ...(await findLayoutFaults(arcade, screens)),
        ];
        faults.push(...found.map((fault) => `${stop}: ${fault}`));
      });
      expect(faults).toEqual([]);
    });
  });
}

test('the keyboard alone goes from home through a game and back', async ({ arcade }) => {
  const { page } = arcade;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function tabTo(target: Locator, key = 'Tab') {
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 30 && !(await hasFocus()); presses++) await press(key);
    await expect(target).toBeFocused();
  }
  await arcade.open();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await tabTo(page.getByRole('link', { name: 'Pong: modes and options' }));
  await press('Enter');
  await expect(page.getByRole('heading', { name: 'Pong', level: 1 })).toBeFocused();
  await tabTo(page.getByRole('radio', { name: /^Ladder/ }));
  await press('ArrowRight');
  await tabTo(page.getByRole('link', { name: 'Play Match' }));
  await press('Enter');
  await expect(arcade.button('Start')).toBeFocused();
  await press('Enter');
  await arcade.advanceUntil(({ phase }) => phase === 'over');
  await expect(arcade.button('Play again')).toBeFocused();
  await tabTo(page.getByRole('link', { name: 'Home' }), 'Shift+Tab');
  await press('Enter');
  await expect(page.getByRole('heading', { name: 'Pocket Arcade' })).toBeFocused();
});

test('a screen reader hears the turns of a run and its result, not every point', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/breakout/campaign?bot&seed=7');
  await page.locator('[aria-live]').evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      childList: true,
    });
  });
  await arcade.advance(120, SPARSE_HERTZ);
  const heard = await page.evaluate(() => window.heard);
  expect(heard.join()).toContain('Level 2');
  expect(heard.length).toBeLessThan(30);
  const { score } = await arcade.endRun();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(
    new RegExp(score.toLocaleString('en-GB')),
  );
});

import { AxeBuilder } from '@axe-core/playwright';
import { OTHER_SCREENS } from './support/devices';
import { tour } from './support/screens';
import { DEVICES, expect, test } from './support/test';

test.describe.configure({ timeout: 300_000 });

for (const colorScheme of ['dark', 'light'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, deviceScaleFactor: 1 });
    test('axe finds nothing on any screen or dialog', async ({ arcade }) => {
      await tour(arcade, async (name) => {
        // In one page, rather than by way of a second: the app has no frames.
        const axe = new AxeBuilder({ page: arcade.page }).setLegacyMode();
        const { violations } = await axe
          .options({ rules: { 'target-size': { enabled: true } }, preload: false })
          .analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        );
        expect.soft(found, name).toEqual([]);
      });
    });
  });
}

/** Runs in the page. */
function findLayoutFaults(screenWidth: number) {
  const faults = [];
  if (document.documentElement.scrollWidth > screenWidth) faults.push('the page scrolls sideways');
  for (const element of document.querySelectorAll('a, button, input, summary, textarea')) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.matches('.unseen'))
      continue;
    // A card's link stretches over the whole card.
    const target = element.matches('.game-card h2 a') ? element.closest('.game-card') : element;
    const { width, height, left, right } = target.getBoundingClientRect();
    const name = element.outerHTML.slice(0, 90);
    if (Math.min(width, height) < 43.5) faults.push(`${width} × ${height}: ${name}`);
    if (left < 0 || right > screenWidth + 0.5) faults.push(`off the screen: ${name}`);
    if (element.matches('.button') && element.scrollWidth > element.clientWidth + 1)
      faults.push(`clipped: ${name}`);
  }
  return faults;
}

for (const [name, screen, textSize] of [
  ['a 320 px phone', OTHER_SCREENS.smallPhone, 16],
  ['a phone held sideways', DEVICES.phoneSideways, 16],
  ['a phone with text at 200%', DEVICES.phone, 32],
] as const) {
  test.describe(name, () => {
    test.use({ ...screen, deviceScaleFactor: 1 });
    test('every target is 44 px, and nothing is cut off', async ({ arcade }) => {
      await arcade.cdp.send('Page.setFontSizes', { fontSizes: { standard: textSize } });
      await tour(arcade, async (stop) => {
        await expect(arcade.page.locator('html')).toHaveCSS('font-size', `${textSize}px`);
        expect
          .soft(await arcade.page.evaluate(findLayoutFaults, screen.viewport.width), stop)
          .toEqual([]);
      });
    });
  });
}

test('the keyboard alone goes from home through a game and back', async ({ arcade }) => {
  const { page } = arcade;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await arcade.open();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(page.getByRole('heading', { name: 'Pong', level: 1 })).toBeFocused();
  await press('Tab', 'Tab', 'ArrowRight');
  await page.getByRole('link', { name: 'Play Match' }).press('Enter');
  await expect(arcade.button('Start')).toBeFocused();
  await press('Enter');
  await arcade.advanceUntil(({ phase }) => phase === 'over');
  await expect(arcade.button('Play again')).toBeFocused();
  await press('Shift+Tab', 'Enter');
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
  await arcade.advance(120);
  const heard = await page.evaluate(() => window.heard);
  expect(heard.join()).toContain('Level 2');
  expect(heard.length).toBeLessThan(30);
  const { score } = await arcade.endRun();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(
    new RegExp(score.toLocaleString('en-GB')),
  );
});

// Evade's three skies in both themes, in mid-chase, on sheets in test-results/evade.
import { TICKS_PER_SECOND } from '../../src/engine/sim/time';
import { OTHER_SCREENS } from '../support/devices';
import { DEVICES, test } from '../support/test';
import { writeSheet } from './sheet';

const SCREENS = {
  ...DEVICES,
  smallPhone: OTHER_SCREENS.smallPhone,
  smallSideways: { ...OTHER_SCREENS.smallPhone, viewport: { width: 568, height: 320 } },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(() => {
    test.use({ ...screen, deviceScaleFactor: 1, serviceWorkers: 'block' });
    test(`evade ${name}`, async ({ arcade, browser }) => {
      const { page } = arcade;
      const shots = { light: [], dark: [] };
      await arcade.open('#/evade/arcade?bot&seed=3&difficulty=relaxed');
      for (const seconds of [43, 88, 128]) {
        await arcade.advance(seconds - (await arcade.inspect()).tick / TICKS_PER_SECOND, 30);
        await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
        for (const colorScheme of ['light', 'dark'] as const) {
          await page.emulateMedia({ colorScheme });
          await page.locator(`[data-theme=${colorScheme}]`).waitFor({ state: 'attached' });
          shots[colorScheme].push(await page.screenshot());
        }
      }
      const columns = screen.viewport.height > screen.viewport.width ? 6 : 3;
      const path = `test-results/evade/${name}.jpg`;
      await writeSheet(browser, path, [...shots.light, ...shots.dark], columns, 2200);
    });
  });
}

// Every screen on every device in both themes, on sheets in test-results/tour, for looking at.
import { OTHER_SCREENS } from '../support/devices';
import { tour } from '../support/screens';
import { DEVICES, test } from '../support/test';
import { writeSheet } from './sheet';

for (const [device, screen] of Object.entries({ ...DEVICES, ...OTHER_SCREENS })) {
  for (const colorScheme of ['dark', 'light'] as const) {
    test.describe(() => {
      test.use({ ...screen, colorScheme, deviceScaleFactor: 1, serviceWorkers: 'block' });
      test(`${device} ${colorScheme}`, async ({ arcade, browser }) => {
        const shots: Buffer[] = [];
        await tour(arcade, async () => shots.push(await arcade.page.screenshot()));
        const { width, height } = screen.viewport;
        const [columns, rows] = height > width ? [width < 600 ? 8 : 4, 2] : [3, 4];
        for (let sheet = 1; shots.length > 0; sheet++) {
          const path = `test-results/tour/${device}-${colorScheme}-${sheet}.jpg`;
          await writeSheet(browser, path, shots.splice(0, columns * rows), columns, 2200);
        }
      });
    });
  }
}

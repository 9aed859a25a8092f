import { expect, test } from '@playwright/test';
import { bundleGoldenRuns, GOLDEN_RESULTS } from '../tests/golden/bundle';

test('plays the golden runs as Node does, bit for bit', async ({ page }) => {
  expect(await page.evaluate(await bundleGoldenRuns())).toEqual(GOLDEN_RESULTS);
});

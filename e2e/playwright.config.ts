import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS, QUICK_LAUNCH_OPTIONS } from './support/browser';
import { DEVICES } from './support/devices';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    // Pixels and the service worker are most of a page's cost, so a test that needs them asks.
    {
      name: 'checks',
      testMatch: '*.spec.ts',
      use: { deviceScaleFactor: 1, serviceWorkers: 'block', launchOptions: QUICK_LAUNCH_OPTIONS },
    },
    { name: 'fixtures', testMatch: '*.write.ts', timeout: 0 },
    { name: 'pictures', testMatch: '*.pictures.ts', timeout: 0 },
    { name: 'bench', testMatch: '*.bench.ts', timeout: 0, workers: 1 },
    { name: 'browsers', testMatch: '*.smoke.ts', timeout: 900_000, workers: 1 },
  ],
  use: {
    ...DEVICES.phone,
    launchOptions: LAUNCH_OPTIONS,
    locale: 'en-GB',
    colorScheme: 'dark',
    actionTimeout: 30_000,
  },
});

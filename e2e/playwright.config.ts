import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './support/browser';
import { DEVICES } from './support/devices';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { ...DEVICES.phone, launchOptions: LAUNCH_OPTIONS, locale: 'en-GB', colorScheme: 'dark' },
});

// The `test` of every spec: an `arcade` on the production build, and no error left unseen.
import { test as base, expect, type Page } from '@playwright/test';
import { Arcade } from './arcade';
import { serve } from './site';

export { expect };
export { DEVICES } from './devices';

export function collectErrors(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
}

export const test = base.extend<{ arcade: Arcade; errors: string[] }, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const { url, stop } = await serve();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],
  // oxlint-disable-next-line no-empty-pattern
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  arcade: async ({ page, site, errors }, use) => {
    collectErrors(page, errors);
    await use(await Arcade.on(page, site));
  },
});

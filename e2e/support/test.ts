// The `test` of every spec: an `arcade` on the production build, and no error left unseen.
import { chromium, test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { Arcade } from './arcade';
import { serve } from './site';

export { expect };
export { DEVICES } from './devices';
export { aRun, DEFAULT_RUNS, LISTINGS, MODES } from './games';

function watch(page: Page, url: string, errors: string[]) {
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return Arcade.on(page, url);
}

interface Fixtures {
  arcade: Arcade;
  /** Must be empty when the test ends. */
  errors: string[];
  /** Another tab of the same profile. */
  newTab: () => Promise<Arcade>;
  /** Another device, with nothing stored. */
  freshProfile: () => Promise<Arcade>;
  /** Starts a browser of its own, on a profile that outlives it. Call again to start it again. */
  launch: (url?: string) => Promise<Arcade>;
}

export const test = base.extend<Fixtures, { site: string }>({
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
  arcade: async ({ page, site, errors }, use) => use(await watch(page, site, errors)),
  newTab: ({ context, site, errors }, use) =>
    use(async () => watch(await context.newPage(), site, errors)),
  freshProfile: async ({ browser, site, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      contexts.push(await browser.newContext());
      return watch(await contexts.at(-1)!.newPage(), site, errors);
    });
    for (const context of contexts) await context.close();
  },
  launch: async ({ site, errors, launchOptions }, use, testInfo) => {
    let context: BrowserContext | undefined;
    await use(async (url = site) => {
      await context?.close();
      context = await chromium.launchPersistentContext(
        testInfo.outputPath('profile'),
        launchOptions,
      );
      return watch(context.pages()[0], url, errors);
    });
    await context?.close();
  },
});

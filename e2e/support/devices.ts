import type { Page } from '@playwright/test';

const touch = (width: number, height: number, deviceScaleFactor: number) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

/** For `test.use(DEVICES.tablet)`. Tests run on `phone` unless they say otherwise. */
export const DEVICES = {
  phone: touch(390, 844, 3),
  phoneSideways: touch(844, 390, 3),
  tablet: touch(820, 1180, 2),
  tabletSideways: touch(1180, 820, 2),
};

export const OTHER_SCREENS = {
  smallPhone: touch(320, 568, 2),
  smallPhoneSideways: touch(568, 320, 2),
  largeTablet: touch(1376, 1032, 2),
  desktop: {
    viewport: { width: 1440, height: 900 },
    deviceScaleFactor: 1,
    hasTouch: false,
    isMobile: false,
  },
};

/** From the next load on, the page takes itself for a Safari tab or an installed app on iOS. */
export function actAsIos(page: Page, place: 'tab' | 'app') {
  return page.addInitScript((isApp) => (navigator.standalone = isApp), place === 'app');
}

/** From the next load on, there is a share sheet. Returns what it has been given so far. */
export async function installShareSheet(page: Page) {
  const shared: { text?: string; url?: string; files: string[] }[] = [];
  await page.exposeFunction('onShare', (data) => shared.push(data));
  await page.addInitScript(() => {
    navigator.share = async ({ files = [], ...rest }) =>
      window.onShare({ ...rest, files: await Promise.all(files.map((file) => file.text())) });
  });
  return shared;
}

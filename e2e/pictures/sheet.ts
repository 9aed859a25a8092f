import type { Browser } from '@playwright/test';

/** Lays screenshots of one shape side by side in one picture. */
export async function writeSheet(
  browser: Browser,
  path: string,
  shots: Buffer[],
  columns: number,
  width: number,
) {
  const context = await browser.newContext({
    viewport: { width, height: 100 },
    deviceScaleFactor: 1,
    isMobile: false,
  });
  const page = await context.newPage();
  await page.setContent(`
    <body style="display:grid; grid-template-columns:repeat(${columns}, 1fr); gap:14px; margin:0; padding:14px; background:#2a2d3a">
    ${shots.map((shot) => `<img style="width:100%; border-radius:18px" src="data:image;base64,${shot.toString('base64')}">`).join('')}`);
  await page.screenshot({ path, fullPage: true, quality: 88 });
  await context.close();
}

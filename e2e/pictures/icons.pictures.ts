// Every icon is public/icon.svg at another size.
import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';

const SVG = readFileSync('public/icon.svg', 'utf8');

test.use({ deviceScaleFactor: 1, isMobile: false });

for (const { name, size, margin } of [
  { name: 'any-192', size: 192 },
  { name: 'any-512', size: 512 },
  // The system cuts these to its own shape, so they are opaque and keep to the middle.
  { name: 'apple-touch-180', size: 180, margin: '3%' },
  { name: 'maskable-512', size: 512, margin: '13%' },
]) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<body style="display:grid; margin:${margin ?? 0}; background:${margin ? '#0a0c16' : 'none'}">${SVG}`,
    );
    await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
  });
}

import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from './support/test';

test('every world is opaque, and keeps 3:1 contrast with whatever can hurt or be caught', async ({
  page,
}) => {
  const entry = fileURLToPath(new URL('support/world-contrast.js', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'worlds' } },
  });
  await page.addStyleTag({
    content: String(output.find(({ fileName }) => fileName.endsWith('.css')).source),
  });
  await page.addScriptTag({ content: output[0].code });
  const measured = await page.evaluate(() => window.measureWorlds());
  expect(measured.filter(({ ratio }) => !(ratio >= 3 && ratio <= 21))).toEqual([]);
});

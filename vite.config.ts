import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { bundleTests } from './build/bundle-tests.ts';
import { catalogues } from './build/catalogues.ts';
import { linkPreview } from './build/link-preview.ts';
import { LISTINGS } from './build/listings.ts';
import { pageHead } from './build/page-head.ts';
import { precacheIntegrity } from './build/precache-integrity.ts';
import { sizeReport } from './build/size-report.ts';

const readJson = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const integrity = precacheIntegrity();
const shortcuts = LISTINGS.map(({ id, name, modes }) => ({
  name,
  url: `./#/${id}/${modes[0].id}`,
}));

const LONG_SIMULATIONS = /\/(contract|golden|replay|flight|movers)\.test\.ts$/;

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(readJson('package.json').version) },
  build: {
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
    // The font goes into the style sheet, and that into the page; see build/page-head.ts.
    assetsInlineLimit: 10_000,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // All that home needs.
            { name: 'index', tags: ['$initial'] },
            { name: 'plurals', test: /messageformat|make-plural|message-runtime/ },
            // One file for all that games share, rather than one for each set of games that share a module.
            { name: 'player', test: /src.(engine|contract|app.player)/ },
          ],
        },
      },
    },
  },
  plugins: [
    catalogues(),
    pageHead(LISTINGS),
    linkPreview(process.env.SITE_URL),
    sizeReport,
    integrity.plugin,
    VitePWA({
      // Linked from index.html instead, it would move to assets/ and its relative paths would break.
      manifest: { ...readJson('manifest.webmanifest'), shortcuts },
      includeManifestIcons: false,
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ['**/*.{html,js,svg,png}'],
        globIgnores: ['screenshots/**', '404.html'],
        manifestTransforms: [integrity.transform],
        ignoreURLParametersMatching: [/./],
        // Routes are hashes. Any other path is not the app's, and may be a neighbour's.
        navigateFallback: null,
      },
    }),
  ],
  test: {
    maxWorkers: '100%',
    projects: [
      {
        plugins: [catalogues(), bundleTests(LONG_SIMULATIONS)],
        test: {
          name: 'unit',
          // A fresh process for each file would cost more than most files' tests.
          isolate: false,
          include: ['tests/**/*.test.ts'],
          setupFiles: 'tests/setup.ts',
          testTimeout: 120_000,
        },
      },
      {
        plugins: [catalogues(), bundleTests(/\.tune\.ts$/)],
        test: {
          name: 'tuning',
          include: ['tests/**/*.tune.ts'],
          setupFiles: 'tests/setup.ts',
          testTimeout: 0,
        },
      },
    ],
  },
});

import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const readJson = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

export default defineConfig({
  base: './',
  define: {
    APP_VERSION: JSON.stringify(process.env.ARCADE_VERSION ?? readJson('package.json').version),
  },
  build: { modulePreload: { polyfill: false }, assetsInlineLimit: 0 },
  plugins: [
    VitePWA({
      // Linked from index.html instead, it would move to assets/ and its relative paths would break.
      manifest: readJson('manifest.webmanifest'),
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        globIgnores: ['screenshots/**'],
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          setupFiles: 'tests/setup.ts',
          testTimeout: 120_000,
        },
      },
      { test: { name: 'tuning', include: ['tests/**/*.tune.ts'], testTimeout: 0 } },
    ],
  },
});

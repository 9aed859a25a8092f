import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const readJson = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

let outDir = '';

/** The development server injects styles and a socket, so only a build can carry the policy. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      injectTo: 'head-prepend',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: [
          "default-src 'none'",
          ...['script', 'style', 'font', 'img', 'manifest'].map((kind) => `${kind}-src 'self'`),
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; '),
      },
    },
  ],
};

const sizeReport: Plugin = {
  name: 'size-report',
  configResolved(config) {
    outDir = resolve(config.root, config.build.outDir);
  },
  writeBundle() {
    const files = [
      'index.html',
      ...readdirSync(join(outDir, 'assets')).map((name) => `assets/${name}`),
    ];
    const bytes = files.reduce(
      (sum, file) => sum + gzipSync(readFileSync(join(outDir, file))).length,
      0,
    );
    this.environment.logger.info(
      `The whole app, font included: ${(bytes / 1000).toFixed(1)} KB gzipped`,
    );
  },
};

/** A file that arrives cut short, stale or as a host's error page then fails the whole update. */
function withIntegrity<Entry extends { url: string }>(entry: Entry) {
  const hash = createHash('sha256').update(readFileSync(join(outDir, entry.url)));
  return { ...entry, integrity: `sha256-${hash.digest('base64')}` };
}

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(readJson('package.json').version) },
  build: { modulePreload: { polyfill: false }, assetsInlineLimit: 0 },
  plugins: [
    contentSecurityPolicy,
    sizeReport,
    VitePWA({
      // Linked from index.html instead, it would move to assets/ and its relative paths would break.
      manifest: readJson('manifest.webmanifest'),
      includeManifestIcons: false,
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        globIgnores: ['screenshots/**'],
        manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
        ignoreURLParametersMatching: [/./],
        // Routes are hashes. Any other path is not the app's, and may be a neighbour's.
        navigateFallback: null,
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

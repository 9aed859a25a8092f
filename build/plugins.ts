import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const sha256 = (content: string | Buffer): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/**
 * Starts the downloads that the address will need, a round trip before the app could ask. While
 * they come, it wakes the two services that are slow on first use: number formats and IndexedDB.
 */
function preloadScript(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter(
    (file) => file.type === 'chunk' && file.isDynamicEntry,
  );
  const files = Object.fromEntries(chunks.map(({ name, fileName }) => [name, fileName]));
  return `{
    const files = new Map(Object.entries(${JSON.stringify(files)})), [, game, mode] = location.hash.split('/');
    for (const href of mode && files.has(game) ? [files.get(game)] : files.values())
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    try { (1000).toLocaleString(); indexedDB.databases().catch(() => {}); } catch {}
  }`.replace(/\s+/g, ' ');
}

/** The development server injects styles and a socket, so only a build can carry the policy. */
export const pageHead: Plugin = {
  name: 'page-head',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      const script = preloadScript(bundle);
      const policy = [
        "default-src 'none'",
        `script-src 'self' '${sha256(script)}'`,
        ...['style', 'font', 'img', 'manifest'].map((kind) => `${kind}-src 'self'`),
        "base-uri 'none'",
        "form-action 'none'",
      ].join('; ');
      // Before the style sheet, which would hold the script back until it had arrived.
      const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" /><script>${script}</script>`;
      return html.replace('<title>', `${head}<title>`);
    },
  },
};

export const sizeReport: Plugin = {
  name: 'size-report',
  writeBundle({ dir = '' }) {
    const files = [
      'index.html',
      ...readdirSync(join(dir, 'assets')).map((name) => `assets/${name}`),
    ];
    const kilobytes = (names: string[]): string =>
      (
        names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dir, name))).length, 0) / 1000
      ).toFixed(1);
    const forPlay = files.filter((name) => !name.startsWith('assets/menu-'));
    this.environment.logger.info(
      `Gzipped, font included: ${kilobytes(forPlay)} KB to play every game, ${kilobytes(files)} KB with the menus`,
    );
  },
};

/** With a hash on each, a file that arrives cut short, stale or as an error page fails the update. */
export function precacheIntegrity() {
  let outDir = '';
  return {
    plugin: {
      name: 'precache-integrity',
      configResolved(config) {
        outDir = resolve(config.root, config.build.outDir);
      },
    } satisfies Plugin,
    transform: <Entry extends { url: string }>(entries: Entry[]) => ({
      manifest: entries.map((entry) => ({
        ...entry,
        integrity: sha256(readFileSync(join(outDir, entry.url))),
      })),
    }),
  };
}

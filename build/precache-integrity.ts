import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { sha256 } from './hash.ts';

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

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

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
    const forPlay = files.filter((name) => !name.startsWith('assets/menus-'));
    this.environment.logger.info(
      `Gzipped, font included: ${kilobytes(forPlay)} KB to play every game, ${kilobytes(files)} KB with the menus`,
    );
  },
};

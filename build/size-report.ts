import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { DEFAULT_LANGUAGE } from '../src/i18n/choose.ts';
import { catalogueFiles } from './catalogues.ts';

export const sizeReport: Plugin = {
  name: 'size-report',
  writeBundle({ dir = '' }, bundle) {
    const { [DEFAULT_LANGUAGE]: _english, ...others } = catalogueFiles(bundle);
    const translations = Object.values(others);
    const files = [
      'index.html',
      ...readdirSync(join(dir, 'assets')).map((name) => `assets/${name}`),
    ].filter((name) => !translations.includes(name));
    const kilobytes = (names: string[]): string =>
      (
        names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dir, name))).length, 0) / 1000
      ).toFixed(1);
    this.environment.logger.info(
      `Gzipped, font included: ${kilobytes(files)} KB in English, ${kilobytes(translations)} KB more for ${translations.length} translations`,
    );
  },
};

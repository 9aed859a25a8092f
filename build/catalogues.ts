import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import type { Plugin } from 'vite';
import { PSEUDO_LANGUAGE, pseudoTranslate } from './pseudo-language.ts';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const INDEX = 'virtual:catalogues';

/** The folder of catalogues for each scope: the app, and every game. */
export function catalogueFolders(): [scope: string, folder: string][] {
  const games = readdirSync(join(SOURCE, 'games'))
    .map((id): [string, string] => [id, join(SOURCE, 'games', id, 'text')])
    .filter(([, folder]) => existsSync(folder));
  return [['app', join(SOURCE, 'i18n', 'catalogues')], ...games];
}

function languages(): string[] {
  return readdirSync(join(SOURCE, 'i18n', 'catalogues')).map((file) => basename(file, '.json'));
}

/**
 * Compiles the ICU messages of the app and all games into one module for each language, so that the
 * browser needs no parser and waits for one file. `--mode pseudo` adds the pseudo-language.
 */
export function catalogues(): Plugin {
  let mode = '';
  return {
    name: 'catalogues',
    configResolved: (config) => void (mode = config.mode),
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return undefined;
      const [, language] = id.split('/');
      if (!language) {
        const loaders = [...languages(), ...(mode === 'pseudo' ? [PSEUDO_LANGUAGE] : [])].map(
          (tag) => `'${tag}': () => import('${INDEX}/${tag}')`,
        );
        return `export const CATALOGUE_LOADERS = { ${loaders.join()} };`;
      }

      const isPseudo = language === PSEUDO_LANGUAGE;
      const written = isPseudo ? 'en' : language;
      const scopes = catalogueFolders().map(([scope, folder]) => {
        const file = join(folder, `${written}.json`);
        this.addWatchFile(file);
        const revive = (_key: string, value: unknown): unknown =>
          isPseudo && typeof value === 'string' ? pseudoTranslate(value) : value;
        return [scope, JSON.parse(readFileSync(file, 'utf8'), revive)];
      });
      // A missing argument fails a test, but must not stop a player's game.
      const compiler = new MessageFormat(written, { requireAllArguments: mode !== 'production' });
      return compileModule(compiler, Object.fromEntries(scopes));
    },
  };
}

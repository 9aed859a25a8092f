import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import type { Plugin, Rolldown } from 'vite';
import { typefaceFor } from '../src/engine/render/typeface.ts';
import { DEFAULT_LANGUAGE } from '../src/i18n/choose.ts';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const APP_FOLDER = join(SOURCE, 'i18n', 'catalogues');
const INDEX = 'virtual:catalogues';
const CONSTANT_MESSAGE = /\(\) => ("(?:[^"\\]|\\.)*")(?=,?$)/gm;

type Messages = Record<string, string>;

/** The folder of catalogues for each scope: the app, and every game. */
export function catalogueFolders(): [scope: string, folder: string][] {
  const games = readdirSync(join(SOURCE, 'games'))
    .map((id): [string, string] => [id, join(SOURCE, 'games', id, 'text')])
    .filter(([, folder]) => existsSync(folder));
  return [['app', APP_FOLDER], ...games];
}

/** The tags of the catalogues in a folder. The app's folder says which languages there are. */
export function languagesIn(folder = APP_FOLDER): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'));
}

/** English stands in for a missing message, which fails a test but must not stop a player's game. */
export function readMessages(language: string, folder = APP_FOLDER): Messages {
  const read = (tag: string): Messages => {
    const file = join(folder, `${tag}.json`);
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  };
  return { ...read(DEFAULT_LANGUAGE), ...read(language) };
}

/** The built file of each language, by its tag. */
export function catalogueFiles(bundle: Rolldown.OutputBundle): Record<string, string> {
  return Object.fromEntries(
    Object.values(bundle)
      .filter((file) => file.type === 'chunk' && file.facadeModuleId?.includes(`${INDEX}/`))
      .map(({ name, fileName }) => [name, fileName]),
  );
}

function readScopes(language: string): Record<string, Messages> {
  return Object.fromEntries(
    catalogueFolders().map(([scope, folder]) => [scope, readMessages(language, folder)]),
  );
}

function indexModule(): string {
  const entries = languagesIn().map((tag) => {
    const scopes = readScopes(tag);
    const name = JSON.stringify(scopes.app?.['language.name']);
    const typeface = typefaceFor(JSON.stringify(scopes));
    return `'${tag}': { name: ${name}, typeface: '${typeface}', load: () => import('${INDEX}/${tag}') }`;
  });
  const notice = JSON.stringify(readMessages(DEFAULT_LANGUAGE)['partial.detail']);
  return `export const LANGUAGES = { ${entries.join()} }; export const PARTIAL_LOAD_NOTICE = ${notice};`;
}

/**
 * Compiles the ICU messages of the app and all games into one module for each language, so that the
 * browser needs no parser and waits for one file.
 */
export function catalogues(): Plugin {
  let mode = '';
  return {
    name: 'catalogues',
    enforce: 'pre',
    configResolved: (config) => void (mode = config.mode),
    resolveId(id, importer) {
      if (id.startsWith(INDEX)) return `\0${id}`;
      const isRuntime = id === '@messageformat/runtime' && importer?.includes(INDEX);
      return isRuntime ? join(SOURCE, 'i18n', 'message-runtime.ts') : undefined;
    },
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return undefined;
      const [, language] = id.split('/');
      if (!language) return indexModule();
      const files = catalogueFolders().map(([, folder]) => join(folder, `${language}.json`));
      for (const file of files.filter(existsSync)) this.addWatchFile(file);
      const compiler = new MessageFormat(language, {
        requireAllArguments: mode !== 'production',
        // An English stand-in has English's plural forms.
        strictPluralKeys: false,
      });
      // Most messages take no values, and a string is quicker to parse than a function.
      return compileModule(compiler, readScopes(language)).replace(CONSTANT_MESSAGE, '$1');
    },
  };
}

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { catalogues } from './catalogues.ts';

/** Left out of a bundle, which would otherwise miss the catalogue that the tests' set-up loads. */
const TRANSLATE = fileURLToPath(new URL('../src/i18n/translate.ts', import.meta.url));

/**
 * Hands Vitest each matching test file as one module. Its runner reads every import through a
 * getter, which makes a long simulation several times slower.
 */
export function bundleTests(files: RegExp): Plugin {
  return {
    name: 'bundle-tests',
    enforce: 'pre',
    async load(id) {
      if (!files.test(id)) return undefined;
      const { output } = (await build({
        configFile: false,
        logLevel: 'error',
        plugins: [catalogues()],
        build: {
          ssr: id,
          write: false,
          sourcemap: 'hidden',
          rolldownOptions: {
            external: [TRANSLATE],
            makeAbsoluteExternalsRelative: false,
            output: {
              codeSplitting: false,
              sourcemapPathTransform: (source, map) => resolve(map, '..', source),
            },
          },
        },
      })) as Rolldown.RolldownOutput;
      return { code: output[0].code, map: output[0].map };
    },
  };
}

import { build, type Plugin, type Rolldown } from 'vite';
import { catalogues } from './catalogues.ts';

/**
 * Hands Vitest each `.tune.ts` as one module. Its runner reads every import through a getter, which
 * makes a long simulation several times slower.
 */
export const bundleTunings: Plugin = {
  name: 'bundle-tunings',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.tune.ts')) return undefined;
    const { output } = (await build({
      configFile: false,
      logLevel: 'error',
      plugins: [catalogues()],
      build: { ssr: id, write: false, rolldownOptions: { output: { codeSplitting: false } } },
    })) as Rolldown.RolldownOutput;
    return output[0].code;
  },
};

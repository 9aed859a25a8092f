import fc from 'fast-check';
import { afterAll, vi } from 'vitest';
import { loadCatalogue } from '../src/i18n/language';
import { setCatalogue } from '../src/i18n/translate';

// One seed for every property test, so that a failure is the same failure everywhere.
fc.configureGlobal({ seed: 1972 });

setCatalogue(await loadCatalogue('en'));

// Files share a process, so each hands it on as it found it.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

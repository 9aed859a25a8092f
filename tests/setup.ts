import fc from 'fast-check';
import { loadCatalogue } from '../src/i18n/language';
import { setCatalogue } from '../src/i18n/translate';

// One seed for every property test, so that a failure is the same failure everywhere.
fc.configureGlobal({ seed: 1972 });

setCatalogue(await loadCatalogue('en'));

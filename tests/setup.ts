import fc from 'fast-check';
import { loadLanguage } from '../src/i18n/language';

// One seed for every property test, so that a failure is the same failure everywhere.
fc.configureGlobal({ seed: 1972 });

await loadLanguage('en');

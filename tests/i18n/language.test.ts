import { expect, it } from 'vitest';
import { chooseLanguage, directionOf } from '../../src/i18n/language';

it.each([
  [['de'], 'de'],
  [['de-AT', 'en'], 'de'],
  [['pt-PT'], 'pt-PT'],
  [['pt'], 'pt-BR'],
  [['fi', 'de', 'en'], 'de'],
  [['den'], 'en'],
  [[], 'en'],
])('chooses for %j the catalogue %s', (wanted, chosen) => {
  expect(chooseLanguage(wanted, ['de', 'en', 'pt-BR', 'pt-PT'])).toBe(chosen);
});

it('knows which way a language runs', () => {
  expect(['en', 'ar-XB', 'he', 'arn'].map(directionOf)).toEqual(['ltr', 'rtl', 'rtl', 'ltr']);
});

import { expect, it } from 'vitest';
import { inlineLevelTitle, levelTitle, portableName } from '../../../src/app/profile/level-name';
import { loadCatalogue } from '../../../src/i18n/language';
import { setCatalogue } from '../../../src/i18n/translate';

it("sends an unnamed level as an ASCII number, and reads it in the reader's words and digits", async () => {
  setCatalogue({ ...(await loadCatalogue('en')), locale: 'fa' });
  const sent = portableName({ name: '', number: 3 });
  expect([sent, levelTitle(sent)]).toEqual(['#3', 'Level ۳']);
});

it('leaves a typed name alone, and keeps it from reordering its line', () => {
  const sent = portableName({ name: 'قلعة #3', number: 1 });
  expect([levelTitle(sent), inlineLevelTitle(sent)]).toEqual(['قلعة #3', '\u2068قلعة #3\u2069']);
});

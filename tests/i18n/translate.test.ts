import { afterEach, expect, it } from 'vitest';
import { t } from '../../src/i18n/index';
import { loadCatalogue } from '../../src/i18n/language';
import { setCatalogue } from '../../src/i18n/translate';

const english = await loadCatalogue('en');
afterEach(() => setCatalogue(english));

it('fills in plurals and numbers', () => {
  expect([1, 2500].map((count) => t('play.lives', { count }))).toEqual(['1 life', '2,500 lives']);
});

it("writes a message's numbers as the player's region does", async () => {
  setCatalogue(await loadCatalogue('en', ['en-IN']));
  expect(t('play.lives', { count: 250_000 })).toBe('2,50,000 lives');
  expect(t('play.toBeat', { score: 250_000 })).toContain('2,50,000');
});

it('throws on a missing message or argument', () => {
  expect(() => t('no.such.key')).toThrow('app/no.such.key');
  expect(() => t('play.earned', {})).toThrow('achievement');
});

it('gives lazy words in the language of the moment', () => {
  const back = t.lazy('back');
  expect(back()).toBe('Back');
  setCatalogue({ language: 'de', messages: { app: { back: () => 'Zurück' } } });
  expect(back()).toBe('Zurück');
});

import { expect, it } from 'vitest';
import { directionOf, localeFor, matchLanguage } from '../../src/i18n/choose';

const AVAILABLE = ['de', 'en', 'es', 'id', 'pt-BR', 'zh-Hans', 'zh-Hant'];

it.each([
  ['de-AT en', 'de'],
  ['fi de en', 'de'],
  ['es-419', 'es'],
  ['pt', 'pt-BR'],
  ['pt-PT', 'pt-BR'],
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['zh-SG', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW', 'zh-Hant'],
  ['zh-HK', 'zh-Hant'],
  ['zh-mo', 'zh-Hant'],
  ['in-ID', 'id'],
  ['en-US@posix de', 'de'],
  ['den', undefined],
])('matches "%s" with %s', (wanted, match) => {
  expect(matchLanguage(wanted.split(' '), AVAILABLE)).toBe(match);
});

it("prefers a variant's own catalogue", () => {
  expect(matchLanguage(['pt-PT'], ['pt-BR', 'pt-PT'])).toBe('pt-PT');
});

it.each([
  ['en', 'fi-FI en en-GB', 'en-GB'],
  ['es', 'es-419', 'es-419'],
  ['pt-BR', 'pt-PT', 'pt-PT'],
  ['zh-Hant', 'zh-CN zh-HK', 'zh-HK'],
  ['de', 'en-US', 'de'],
  ['en', 'en-US@posix', 'en'],
])('formats %s for "%s" as %s', (language, wanted, locale) => {
  expect(localeFor(language, wanted.split(' '))).toBe(locale);
});

it('knows which way a language runs', () => {
  expect(['en', 'ar', 'fa', 'arn'].map(directionOf)).toEqual(['ltr', 'rtl', 'rtl', 'ltr']);
});

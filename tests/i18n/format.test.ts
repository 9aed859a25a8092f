import { afterEach, expect, it, vi } from 'vitest';
import {
  firstWeekday,
  formatDay,
  formatDuration,
  formatList,
  formatNumber,
  formatPercent,
} from '../../src/i18n/format';
import { setCatalogue } from '../../src/i18n/translate';

const use = (locale: string) => setCatalogue({ language: locale, locale, messages: {} });

afterEach(() => {
  vi.unstubAllEnvs();
  use('en');
});

it('writes durations as a clock does', () => {
  const written = [0, 59.9, 252, 3599.9, 3852].map(formatDuration);
  expect(written).toEqual(['0:00', '0:59', '4:12', '59:59', '1:04:12']);
});

it('writes a share of nothing as 0%', () => {
  expect([formatPercent(0, 0), formatPercent(5, 7)]).toEqual(['0%', '71%']);
});

it('follows a change of language', () => {
  expect([formatNumber(13740), formatList(['1', '2', '3'])]).toEqual(['13,740', '1, 2, 3']);
  use('de');
  expect([formatNumber(13740), formatList(['1', '2', '3'])]).toEqual(['13.740', '1, 2 und 3']);
});

it.each(['zh-Hans', 'ja', 'ru'])('keeps the numbers of a list apart in %s', (locale) => {
  use(locale);
  expect(formatList(['1', '2', '3'])).toMatch(/^1[,、] ?2[,、] ?3$/);
});

it("writes a duration in the language's digits", () => {
  use('fa');
  expect(formatDuration(245)).toBe('۴:۰۵');
});

it.each([
  ['en-US', 7, 'Jan 31, 2027'],
  ['en-GB', 1, '31 Jan 2027'],
  ['de', 1, '31.01.2027'],
  ['fa', 6, '۳۱ ژانویه ۲۰۲۷'],
])('starts the week of %s on day %i, and writes %s', (locale, weekday, date) => {
  use(locale);
  expect([firstWeekday(), formatDay('2027-01-31')]).toEqual([weekday, date]);
});

// A formatter keeps the zone that it was made in, and there is one for each language.
it.each([
  ['Pacific/Kiritimati', 'fr'],
  ['Pacific/Pago_Pago', 'es'],
])("keeps a date's day in %s", (zone, language) => {
  vi.stubEnv('TZ', zone);
  use(language);
  expect(formatDay('2027-01-31')).toMatch(/\b31\b/);
});

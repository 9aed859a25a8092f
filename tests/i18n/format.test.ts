import { afterEach, expect, it, vi } from 'vitest';
import {
  formatDay,
  formatDuration,
  formatList,
  formatNumber,
  formatPercent,
} from '../../src/i18n/format';
import { loadLanguage } from '../../src/i18n/language';
import { setCatalogue } from '../../src/i18n/translate';

afterEach(async () => {
  vi.unstubAllEnvs();
  await loadLanguage('en');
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
  setCatalogue({ language: 'de', messages: {} });
  expect([formatNumber(13740), formatList(['1', '2', '3'])]).toEqual(['13.740', '1, 2 und 3']);
});

// A formatter keeps the zone that it was made in, and there is one for each language.
it.each([
  ['Pacific/Kiritimati', 'fr'],
  ['Pacific/Pago_Pago', 'es'],
])("keeps a date's day in %s", (zone, language) => {
  vi.stubEnv('TZ', zone);
  setCatalogue({ language, messages: {} });
  expect(formatDay('2027-01-31')).toMatch(/\b31\b/);
});

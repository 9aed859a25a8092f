import { expect, it } from 'vitest';
import { formatDuration, formatPercent } from '../../src/i18n/format';

it('writes durations as a clock does', () => {
  expect([0, 59.9, 252, 3852].map(formatDuration)).toEqual(['0:00', '0:59', '4:12', '1:04:12']);
});

it('writes a share of nothing as 0%', () => {
  expect([formatPercent(0, 0), formatPercent(5, 7)]).toEqual(['0%', '71%']);
});

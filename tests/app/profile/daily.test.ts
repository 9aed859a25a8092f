import { afterEach, expect, it, vi } from 'vitest';
import { dailySeed, today } from '../../../src/app/profile/daily';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it.each([
  ['Pacific/Auckland', '2027-01-02'],
  ['America/Los_Angeles', '2027-01-01'],
])('takes the date from the clock on the wall in %s', (zone, day) => {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({ now: Date.parse('2027-01-01T12:00Z') });
  expect(today()).toBe(day);
});

it('gives a date the seed that spells it', () => {
  expect(dailySeed('2027-01-31')).toBe(20270131);
});

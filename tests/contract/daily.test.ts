import { expect, it } from 'vitest';
import { dailySeed } from '../../src/app/profile/daily';
import { twistOfDay } from '../../src/contract/daily';
import { dayAt, dayIndex } from '../../src/storage/days';

const TWISTS = Array.from('abcdefgh');

function twistsFrom(day: string, days: number, stream: number) {
  const seeds = Array.from({ length: days }, (_, index) => dailySeed(dayAt(dayIndex(day) + index)));
  return seeds.map((seed) => twistOfDay(TWISTS, seed, stream));
}

it('brings every twist equally often, through month ends and a leap day', () => {
  const twists = twistsFrom('2027-01-01', 800, 1);
  for (const twist of TWISTS) {
    expect(Math.abs(twists.filter((each) => each === twist).length - 100)).toBeLessThanOrEqual(1);
  }
  for (let start = 0; start < 785; start++)
    expect(new Set(twists.slice(start, start + 15)).size).toBe(8);
});

it('gives each game an order of its own, and any seed a twist', () => {
  expect(twistsFrom('2027-01-01', 16, 1)).not.toEqual(twistsFrom('2027-01-01', 16, 2));
  for (const seed of [0, 7, 2 ** 32 - 1]) expect(TWISTS).toContain(twistOfDay(TWISTS, seed, 1));
});

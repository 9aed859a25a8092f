// A year of dailies, and the medals that a player earns over it.
import { expect } from 'vitest';
import { dailySeed } from '../../src/app/profile/daily';
import { dayAt, dayIndex } from '../../src/storage/days';

interface DailyRun {
  twist: string;
  seconds: number;
  medal: number;
}

/** The seeds of the first 365 days of a year. */
export const seedsOf = (year: number) =>
  Array.from({ length: 365 }, (_, day) => dailySeed(dayAt(dayIndex(`${year}-01-01`) + day)));

/** Tune with `YEAR=2026`, so that the reported dates stay unseen. */
export const YEAR_SEEDS = seedsOf(Number(process.env.YEAR ?? 2027));

/** The percentages of runs that earn at least bronze, silver and gold. */
export const sharesOf = (runs: DailyRun[]) =>
  [1, 2, 3].map((least) =>
    Math.round((100 * runs.filter(({ medal }) => medal >= least).length) / runs.length),
  );

function summaryOf(runs: DailyRun[]) {
  const seconds = runs.map((run) => run.seconds).toSorted((a, b) => a - b)[runs.length >> 1];
  return `${sharesOf(runs).join(' / ')}%, a median of ${Math.round(seconds)} s`;
}

/** Prints the shares of medals, in all and by twist, and returns those in all. */
export function reportMedals(name: string, runs: DailyRun[]) {
  console.log(`${name}: ${summaryOf(runs)}`);
  for (const id of new Set<string>(runs.map(({ twist }) => twist).toSorted())) {
    console.log(`  ${id}: ${summaryOf(runs.filter(({ twist }) => twist === id))}`);
  }
  return sharesOf(runs);
}

export function expectPractisedShares([bronze, silver, gold]: number[]) {
  expect.soft(bronze).toBeGreaterThanOrEqual(90);
  expect.soft(Math.abs(silver - 50)).toBeLessThanOrEqual(10);
  expect.soft(gold).toBeGreaterThanOrEqual(5);
  expect.soft(gold).toBeLessThanOrEqual(20);
}

// Medals and streaks, computed from the runs. A day is a local date, as 2027-01-31.
import type { RunRecord } from './records';

const DAY_MS = 86_400_000;
/** A missed day is forgiven if no other lies within this many days of it. */
const FORGIVEN_EVERY_DAYS = 7;

/** A bare date parses as UTC, where every day is equally long. */
export function dayIndex(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function dayAt(index: number): string {
  return new Date(index * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for none, then 1 to 3 for bronze, silver and gold. */
export function bestMedal(runs: readonly RunRecord[]): number {
  return runs.reduce((best, { medal = 0 }) => Math.max(best, medal), 0);
}

/** The runs of each day's challenges. */
export function groupByDay(runs: readonly RunRecord[]): Map<string, RunRecord[]> {
  const byDay = new Map<string, RunRecord[]>();
  for (const run of runs) {
    if (run.day === undefined) continue;
    if (!byDay.has(run.day)) byDay.set(run.day, []);
    byDay.get(run.day)?.push(run);
  }
  return byDay;
}

export function keepsStreak({ medal, isLate, predatesMedals }: RunRecord): boolean {
  return !isLate && Boolean(medal || predatesMedals);
}

function keptDays(runs: readonly RunRecord[]): Set<number> {
  const days = [...groupByDay(runs)].filter(([, ofDay]) => ofDay.some(keepsStreak));
  return new Set(days.map(([day]) => dayIndex(day)));
}

/** Counts kept days backwards from a day, until a second miss within a week. */
function countBack(kept: ReadonlySet<number>, from: number): number {
  let length = 0;
  let lastMiss = Infinity;
  for (let day = from; kept.has(day) || lastMiss - day >= FORGIVEN_EVERY_DAYS; day--) {
    if (kept.has(day)) length++;
    else lastMiss = day;
  }
  return length;
}

/** Today cannot be missed until it is over. */
export function streak(runs: readonly RunRecord[], today: string): number {
  const kept = keptDays(runs);
  const index = dayIndex(today);
  return countBack(kept, kept.has(index) ? index : index - 1);
}

export function bestStreak(runs: readonly RunRecord[]): number {
  const kept = keptDays(runs);
  const ends = [...kept].filter((day) => !kept.has(day + 1));
  return ends.reduce((best, day) => Math.max(best, countBack(kept, day)), 0);
}

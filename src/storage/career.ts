// Tables, statistics and streaks are never stored: they are read off the runs, so they cannot
// disagree with them, and merging two devices is only a union.
import type { RunRecord } from './records';

const TABLE_LENGTH = 10;

export function isFinished(run: RunRecord): boolean {
  return !run.suspended;
}

export function newestFirst<Dated extends { savedAt: number }>(records: readonly Dated[]): Dated[] {
  return records.toSorted((a, b) => b.savedAt - a.savedAt);
}

/** A mode's best ten at one speed. Of equal scores, the earlier keeps its place. */
export function bestRuns(runs: readonly RunRecord[], mode: string, isSlow: boolean): RunRecord[] {
  return runs
    .filter((run) => isFinished(run) && run.mode === mode && run.isSlow === isSlow && run.score > 0)
    .sort((a, b) => b.score - a.score || a.savedAt - b.savedAt)
    .slice(0, TABLE_LENGTH);
}

export function suspendedRun(runs: readonly RunRecord[], mode: string): RunRecord | undefined {
  return newestFirst(runs.filter((run) => run.suspended && run.mode === mode))[0];
}

export function fold(soFar: number, value: number, over: 'total' | 'best'): number {
  return over === 'total' ? soFar + value : Math.max(soFar, value);
}

export function measure(runs: readonly RunRecord[], stat: string, over: 'total' | 'best'): number {
  return runs.reduce((soFar, run) => fold(soFar, run.stats[stat] ?? 0, over), 0);
}

/** The best finished score of a date's challenge, if it was played. */
export function bestOfDay(runs: readonly RunRecord[], day: string): number | undefined {
  const scores = runs.filter((run) => run.day === day && isFinished(run)).map((run) => run.score);
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

const DAY_MS = 86_400_000;

/** Days in a row with a challenge played. Today does not break it until it is over. */
export function streak(runs: readonly RunRecord[], today: string): number {
  // A bare date parses as UTC, where every day is equally long.
  const played = new Set(runs.map((run) => run.day && Date.parse(run.day)));
  let day = Date.parse(today);
  if (!played.has(day)) day -= DAY_MS;
  let length = 0;
  while (played.has(day - length * DAY_MS)) length++;
  return length;
}

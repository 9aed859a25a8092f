// Tables, statistics and streaks are never stored. They are computed from the runs, so they cannot
// disagree with them, and merging two devices needs only to merge the runs.
import { endingsOf, type RunRecord } from './records';

const TABLE_LENGTH = 10;
const DAY_MS = 86_400_000;

/** One ending of a run. Its score, speed and rules can differ from the run's own after a merge. */
export interface Score {
  run: RunRecord;
  score: number;
  isSlow: boolean;
  rulesVersion: number;
}

export function isFinished(run: RunRecord): boolean {
  return !run.suspended;
}

export function newestFirst<Dated extends { savedAt: number }>(records: readonly Dated[]): Dated[] {
  return records.toSorted((a, b) => b.savedAt - a.savedAt);
}

/** The suspended run that each mode of each game offers first. */
export function firstSuspendedRuns(runs: readonly RunRecord[]): Map<string, RunRecord> {
  const oldestFirst = newestFirst(runs.filter((run) => run.suspended)).reverse();
  return new Map(oldestFirst.map((run) => [`${run.game}/${run.mode}`, run]));
}

/** Every ending, including those of a run that another copy has played on from. */
export function scoresOf(runs: readonly RunRecord[]): Score[] {
  return runs.flatMap((run) => endingsOf(run).map((ending) => ({ run, ...ending })));
}

function byRank(a: Score, b: Score): number {
  return b.score - a.score || a.run.savedAt - b.run.savedAt;
}

/** The best ten above 0. Of equal scores, the earlier keeps its place. */
export function topScores(scores: readonly Score[]): Score[] {
  return scores
    .filter(({ score }) => score > 0)
    .sort(byRank)
    .slice(0, TABLE_LENGTH);
}

/** The best ending of a date's challenge. A full-speed score comes before any slowed one. */
export function bestOfDay(runs: readonly RunRecord[], day: string): Score | undefined {
  const scores = scoresOf(runs.filter((run) => run.day === day));
  return scores.sort((a, b) => Number(a.isSlow) - Number(b.isSlow) || byRank(a, b))[0];
}

export function combine(a: number, b: number, over: 'total' | 'best'): number {
  return over === 'total' ? a + b : Math.max(a, b);
}

export function measure(runs: readonly RunRecord[], stat: string, over: 'total' | 'best'): number {
  return runs.reduce((result, run) => combine(result, run.stats[stat] ?? 0, over), 0);
}

/** Days in a row with a challenge played, finished or not. Today cannot break it until it is over. */
export function streak(runs: readonly RunRecord[], today: string): number {
  // A bare date parses as UTC, where every day is equally long.
  const played = new Set(runs.map((run) => run.day && Date.parse(run.day)));
  let day = Date.parse(today);
  if (!played.has(day)) day -= DAY_MS;
  let length = 0;
  while (played.has(day - length * DAY_MS)) length++;
  return length;
}

// Tables and statistics are never stored. They are computed from the runs, so they cannot
// disagree with them, and merging two devices needs only to merge the runs.
import { endingsOf, type RunRecord } from './records';

const TABLE_LENGTH = 10;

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

/** The best ten above 0 that belong in a table. Of equal scores, the earlier keeps its place. */
export function topScores(runs: readonly RunRecord[], belongs: (score: Score) => boolean): Score[] {
  let top: Score[] = [];
  for (const run of runs) {
    const least = top[TABLE_LENGTH - 1]?.score ?? 1;
    // Nearly all of a long history leaves here.
    if (run.score < least && !run.endings) continue;
    const entries = scoresOf([run]).filter((entry) => entry.score >= least && belongs(entry));
    if (entries.length > 0) top = [...top, ...entries].sort(byRank).slice(0, TABLE_LENGTH);
  }
  return top;
}

/** The best ending of a date's challenge. A full-speed score comes before any slowed one. */
export function bestOfDay(runs: readonly RunRecord[], day: string): Score | undefined {
  const scores = scoresOf(runs.filter((run) => run.day === day));
  return scores.sort((a, b) => Number(a.isSlow) - Number(b.isSlow) || byRank(a, b))[0];
}

export function combine(a: number, b: number, over: 'total' | 'best'): number {
  return over === 'total' ? a + b : Math.max(a, b);
}

type Measures = Map<string, Record<'total' | 'best', number>>;

/** A screen asks for hundreds of stats. The store hands out the same list until a run in it changes. */
const measuresByRuns = new WeakMap<readonly RunRecord[], Measures>();

function measureAll(runs: readonly RunRecord[]): Measures {
  const measures: Measures = new Map();
  for (const { stats } of runs) {
    for (const stat in stats) {
      const value = stats[stat] as number;
      let sums = measures.get(stat);
      if (!sums) measures.set(stat, (sums = { total: 0, best: 0 }));
      sums.total += value;
      sums.best = Math.max(sums.best, value);
    }
  }
  measuresByRuns.set(runs, measures);
  return measures;
}

export function measure(runs: readonly RunRecord[], stat: string, over: 'total' | 'best'): number {
  return (measuresByRuns.get(runs) ?? measureAll(runs)).get(stat)?.[over] ?? 0;
}

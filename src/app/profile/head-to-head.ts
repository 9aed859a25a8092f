// How the player stands against each friend. Like all progress, it is computed from the runs.
import { newestFirst, scoresOf, type Score } from '../../storage/career';
import type { Challenge, RunRecord } from '../../storage/records';

export interface HeadToHead {
  name: string;
  won: number;
  drawn: number;
  lost: number;
}

/** The same for every try at one challenge. */
function challengeKey({ game, mode, seed }: RunRecord, { name, score }: Challenge): string {
  return JSON.stringify([name, game, mode, seed, score]);
}

/** Whether a try was under the friend's rules, and slowed only if their link was. */
function isOnEqualTerms({ run, isSlow, rulesVersion }: Score, challenge: Challenge): boolean {
  return rulesVersion === challenge.rulesVersion && isSlow === Boolean(run.isSlowFixed);
}

/** The latest friend first. A named challenge counts once, by its best try on equal terms. */
export function headToHeads(runs: readonly RunRecord[]): HeadToHead[] {
  const bestTries = new Map<string, { name: string; margin: number }>();
  for (const ending of scoresOf(newestFirst(runs.filter((each) => each.challenge)))) {
    const { run, score } = ending;
    const { challenge } = run;
    if (!challenge?.name || !isOnEqualTerms(ending, challenge)) continue;
    const key = challengeKey(run, challenge);
    const margin = Math.max(score - challenge.score, bestTries.get(key)?.margin ?? -Infinity);
    bestTries.set(key, { name: challenge.name, margin });
  }

  const byName = new Map<string, HeadToHead>();
  for (const { name, margin } of bestTries.values()) {
    const tally = byName.get(name) ?? { name, won: 0, drawn: 0, lost: 0 };
    if (margin > 0) tally.won++;
    else if (margin < 0) tally.lost++;
    else tally.drawn++;
    byName.set(name, tally);
  }
  return [...byName.values()];
}

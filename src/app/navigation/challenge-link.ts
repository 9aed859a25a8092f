import { curveOf, type ScoreHistory } from '../../runtime/score-history';
import type { RunRecord } from '../../storage/records';
import { cleanName, encodeCurve, MOST_CURVE_STEPS } from './challenge-codes';
import { requestHash } from './run-request';

/** With the site's address. Chat programs cut or fold longer links. */
const LENGTH_LIMIT = 400;
const FEWEST_CURVE_STEPS = 8;

/**
 * The hash that challenges a friend to beat a run. To fit, the curve gets coarser and the name
 * stays whole: the friend's head-to-head goes by it.
 */
export function challengeHash(run: RunRecord, history: ScoreHistory, siteUrl: string): string {
  const { seed, options, isSlow, levelName, rank, score, rulesVersion } = run;
  const name = cleanName(run.name) || undefined;
  for (let steps = MOST_CURVE_STEPS; ; steps--) {
    const curve = encodeCurve(curveOf(history, { playedTicks: run.ticks, score }, steps));
    const challenge = { score, rulesVersion, name, curve };
    const request = { seed, options, isSlow, levelName, rank, challenge };
    const hash = requestHash(run.game, run.mode, request);
    if (siteUrl.length + hash.length < LENGTH_LIMIT || steps === FEWEST_CURVE_STEPS) return hash;
  }
}

import type { Stats } from '../../../contract/rules';
import { RIVAL_IDS } from '../content/opponents';
import { rungsBeaten } from './ladder';
import { leaderOf } from './match';
import type { State } from './state';

type SoloStat =
  | keyof State['counts']
  | 'pointsPlayed'
  | 'rungs'
  | 'wholeClimbs'
  | 'dailyWins'
  | 'expertWins';
type VersusStat = 'versusRally' | 'versusMatches' | 'blueWins' | 'amberWins';
export type Stat = 'longestRally' | SoloStat | VersusStat;

export function stats(state: State): Stats<Stat> {
  const { counts, longestRally, mode, opponent } = state;
  if (!opponent) {
    // The device's owner may sit at either end, so seat 0's counts are left out of their career.
    const winner = state.isOver ? leaderOf(state) : undefined;
    return {
      longestRally,
      versusRally: longestRally,
      versusMatches: Number(state.isOver),
      blueWins: Number(winner === 0),
      amberWins: Number(winner === 1),
    };
  }
  return {
    ...counts,
    longestRally,
    pointsPlayed: counts.pointsWon + counts.pointsLost,
    // The highest rung won, wherever the climb began.
    rungs: mode === 'ladder' && counts.wins > 0 ? rungsBeaten(state) : 0,
    wholeClimbs: Number(counts.wins >= RIVAL_IDS.length),
    dailyWins: mode === 'daily' ? counts.wins : 0,
    expertWins: opponent.id === 'expert' ? counts.wins : 0,
  };
}

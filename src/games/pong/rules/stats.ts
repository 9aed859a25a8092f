import type { Stats } from '../../../contract/rules';
import { RIVAL_IDS } from '../content/opponents';
import { partsWon } from './daily';
import { rungsBeaten } from './ladder';
import { leaderOf } from './match';
import type { State } from './state';

type SoloStat =
  | keyof State['counts']
  | 'pointsPlayed'
  | 'rungs'
  | 'wholeClimbs'
  | 'dailyWins'
  | 'expertWins'
  | 'mediumWins'
  | 'hardWins'
  | 'courtWins'
  | 'twistWins'
  | 'fierceRungs';
type DailyStat = 'dailyPoints' | 'partsWon' | `concededInPart${number}`;
type VersusStat = 'versusRally' | 'versusMatches' | 'blueWins' | 'amberWins';
export type Stat = 'longestRally' | SoloStat | DailyStat | VersusStat;

function dailyStats(state: State): Stats<DailyStat> {
  return {
    dailyPoints: state.counts.pointsWon,
    partsWon: partsWon(state),
    ...Object.fromEntries(state.concededParts.map((part) => [`concededInPart${part}`, 1])),
  };
}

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
  // The highest rung won, wherever the climb began.
  const rungs = mode === 'ladder' && counts.wins > 0 ? rungsBeaten(state) : 0;
  const matchWins = mode === 'match' ? counts.wins : 0;
  return {
    ...counts,
    ...(mode === 'daily' && dailyStats(state)),
    longestRally,
    pointsPlayed: counts.pointsWon + counts.pointsLost,
    rungs,
    fierceRungs: state.difficulty === 'fierce' ? rungs : 0,
    wholeClimbs: Number(counts.wins >= RIVAL_IDS.length),
    dailyWins: mode === 'daily' ? counts.wins : 0,
    mediumWins: opponent.id === 'medium' ? matchWins : 0,
    hardWins: opponent.id === 'hard' ? matchWins : 0,
    expertWins: opponent.id === 'expert' ? matchWins : 0,
    courtWins: state.court === 'plain' ? 0 : matchWins,
    twistWins: state.twist ? matchWins : 0,
  };
}

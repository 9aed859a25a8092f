import { TICKS_PER_SECOND } from '../../../engine/sim/time';
import type { State } from './state';

export type Stat =
  | keyof State['counts']
  | 'round'
  | 'seconds'
  | 'classicRound'
  | 'coopRound'
  | 'wins'
  | 'fierceWins';

export function stats({
  counts,
  playedTicks,
  round,
  mode,
  hasWon,
  difficulty,
}: State): Record<Stat, number> {
  return {
    ...counts,
    round,
    seconds: Math.floor(playedTicks / TICKS_PER_SECOND),
    classicRound: mode === 'classic' ? round : 0,
    coopRound: mode === 'coop' ? round : 0,
    wins: Number(hasWon),
    fierceWins: Number(hasWon && difficulty === 'fierce'),
  };
}

import { at } from '../../../engine/sim/list';
import { TICKS_PER_SECOND } from '../../../engine/sim/time';
import type { Model } from '../content/ships';
import type { State } from './state';

export type Stat =
  | keyof State['counts']
  | 'round'
  | 'seconds'
  | `${'classic' | 'coop' | 'daily' | 'fierce' | Exclude<Model, 'dart'>}Round`
  | `lostInRound${number}`
  | 'wins'
  | 'fierceWins'
  | 'dailyWins';

export function stats(state: State): Record<Stat, number> {
  const { counts, playedTicks, round, mode, hasWon, difficulty, twist, costlyRounds } = state;
  const roundIf = (holds: boolean): number => (holds ? round : 0);
  const roundIn = (model: Model): number =>
    roundIf(mode === 'arcade' && at(state.ships, 0).model === model);
  return {
    ...counts,
    ...Object.fromEntries(costlyRounds.map((costly) => [`lostInRound${costly}`, 1])),
    round,
    seconds: Math.floor(playedTicks / TICKS_PER_SECOND),
    classicRound: roundIf(mode === 'classic'),
    coopRound: roundIf(mode === 'coop'),
    dailyRound: roundIf(twist !== null),
    fierceRound: roundIf(difficulty === 'fierce'),
    waspRound: roundIn('wasp'),
    bastionRound: roundIn('bastion'),
    lancerRound: roundIn('lancer'),
    wins: Number(hasWon && mode !== 'daily'),
    fierceWins: Number(hasWon && difficulty === 'fierce'),
    dailyWins: Number(hasWon && mode === 'daily'),
  };
}

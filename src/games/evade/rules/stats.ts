import type { Stats } from '../../../contract/rules';
import type { State } from './state';

export type Stat = keyof State['counts'] | 'wins' | 'fierceWins';

export function stats({ counts, hasWon, difficulty }: State): Stats<Stat> {
  return { ...counts, wins: Number(hasWon), fierceWins: Number(hasWon && difficulty === 'fierce') };
}

import type { Stats } from '../../../contract/rules';
import type { PlaneId } from '../content/planes';
import type { State } from './state';
import { PART_SECONDS } from './tuning';

export type Stat =
  | keyof State['counts']
  | 'wins'
  | 'fierceWins'
  | 'arcadeSeconds'
  | 'dailySeconds'
  | 'fierceSeconds'
  | `${PlaneId}Seconds`
  | `hitInPart${number}`;

export function stats({
  counts,
  hasWon,
  difficulty,
  plane,
  twist,
  hitSeconds,
}: State): Stats<Stat> {
  const isFierce = difficulty === 'fierce';
  const hits = hitSeconds.map((second) => [`hitInPart${Math.floor(second / PART_SECONDS)}`, 1]);
  return {
    ...counts,
    ...Object.fromEntries(hits),
    wins: Number(hasWon && !twist),
    fierceWins: Number(hasWon && isFierce),
    fierceSeconds: isFierce ? counts.seconds : 0,
    ...(twist
      ? { dailySeconds: counts.seconds }
      : { arcadeSeconds: counts.seconds, [`${plane.kind}Seconds`]: counts.seconds }),
  };
}

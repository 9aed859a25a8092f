// What the app shows of a day's challenge. The rules find the same twist from the same seed.
import type { Daily } from '../../contract/career';
import type { Mark } from '../../contract/daily';
import type { Stats } from '../../contract/rules';
import { TWISTS, twistIdOf } from './content/twists';
import type { Stat } from './rules/stats';
import { PART_COUNT, PART_SECONDS } from './rules/tuning';
import { t } from './text';

/** Great if the part was flown unhit, good if it cost a life, and bad if the run ended in it. */
function markOf(stats: Stats<Stat>, part: number): Mark {
  const partsFlown = Math.floor((stats.seconds ?? 0) / PART_SECONDS);
  if (part > partsFlown) return 'unreached';
  if (part === partsFlown) return 'bad';
  return stats[`hitInPart${part}`] ? 'good' : 'great';
}

export const daily: Daily<Stat> = {
  twist(seed) {
    const id = twistIdOf(seed);
    return {
      name: t(`twist.${id}.name`),
      description: t(`twist.${id}.description`),
      world: TWISTS[id].sky,
    };
  },
  targets: (seed) => TWISTS[twistIdOf(seed)].targets,
  marks: (stats) => Array.from({ length: PART_COUNT }, (_, part) => markOf(stats, part)),
};

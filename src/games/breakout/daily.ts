// What the app shows of a day's challenge. The rules find the same twist from the same seed.
import type { Daily } from '../../contract/career';
import type { Mark } from '../../contract/daily';
import type { Stats } from '../../contract/rules';
import { twistIdOf, TWISTS } from './content/twists';
import { WORLDS } from './content/worlds';
import type { Stat } from './rules/stats';
import { LEVEL } from './rules/tuning';
import { t } from './text/index';

/** Great if the level won three stars, good if it was cleared, and bad if the run ended in it. */
function markOf(stats: Stats<Stat>, level: number): Mark {
  const lastLevel = (stats.levels ?? 0) + 1;
  if (level > lastLevel) return 'unreached';
  if (level === lastLevel) return 'bad';
  return stats[`dailyStars${level}`] === LEVEL.maxStars ? 'great' : 'good';
}

export const daily: Daily<Stat> = {
  twist(seed) {
    const id = twistIdOf(seed);
    return {
      name: t(`twist.${id}.name`),
      description: t(`twist.${id}.description`),
      world: WORLDS[TWISTS[id].world],
    };
  },
  targets: (seed) => TWISTS[twistIdOf(seed)].targets,
  marks: (stats) =>
    Array.from({ length: LEVEL.dailyCount }, (_, index) => markOf(stats, index + 1)),
};

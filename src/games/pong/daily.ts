// What the app shows of a day's challenge. The rules find the same match from the same seed.
import type { Daily } from '../../contract/career';
import type { Mark } from '../../contract/daily';
import type { Stats } from '../../contract/rules';
import type { World } from '../../contract/world';
import { DAILIES, dailyIdOf, subjectOf, type DailyId } from './content/daily';
import { RIVALS } from './content/opponents';
import { WORLDS } from './content/worlds';
import type { Stat } from './rules/stats';
import { DAILY } from './rules/tuning';
import { t } from './text';

export function dailyWorld(id: DailyId): World {
  return WORLDS[RIVALS[DAILIES[id].rival].court];
}

/** Great if the part was won with no point lost, good if with some, and bad if the match was lost in it. */
function markOf(stats: Stats<Stat>, part: number): Mark {
  const partsWon = stats.partsWon ?? 0;
  if (part > partsWon) return 'unreached';
  if (part === partsWon) return 'bad';
  return stats[`concededInPart${part}`] ? 'good' : 'great';
}

export const daily: Daily<Stat> = {
  twist(seed) {
    const id = dailyIdOf(seed);
    return {
      name: t(`${subjectOf(id)}.name`),
      description: t(`${subjectOf(id)}.description`),
      world: dailyWorld(id),
    };
  },
  targets: (seed) => DAILIES[dailyIdOf(seed)].targets,
  marks: (stats) => Array.from({ length: DAILY.partCount }, (_, part) => markOf(stats, part)),
};

import { createDaily, type Daily } from '../../contract/daily';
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

/** Its parts are equal shares of the points to win. In a great one the rival did not score. */
export const daily: Daily<Stat> = createDaily({
  twists: DAILIES,
  twistIdOf: dailyIdOf,
  worldOf: dailyWorld,
  subjectOf,
  t,
  partCount: DAILY.partCount,
  partsFinished: ({ partsWon = 0 }) => partsWon,
  isGreat: (stats, part) => !stats[`concededInPart${part}`],
});

import { createDaily, type Daily } from '../../contract/daily';
import { twistIdOf, TWISTS, type TwistId } from './content/twists';
import { WORLDS } from './content/worlds';
import type { Stat } from './rules/stats';
import { LEVEL } from './rules/tuning';
import { t } from './text/index';

/** Its parts are levels. A great one won three stars. */
export const daily: Daily<Stat> = createDaily({
  twists: TWISTS,
  twistIdOf,
  worldOf: (id) => WORLDS[TWISTS[id].world],
  subjectOf: (id: TwistId) => `twist.${id}` as const,
  t,
  partCount: LEVEL.dailyCount,
  partsFinished: ({ levels = 0 }) => levels,
  isGreat: (stats, part) => stats[`dailyStars${part + 1}`] === LEVEL.maxStars,
});

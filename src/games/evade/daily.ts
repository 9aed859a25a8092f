import { createDaily, type Daily } from '../../contract/daily';
import { TWISTS, twistIdOf, type TwistId } from './content/twists';
import type { Stat } from './rules/stats';
import { PART_COUNT, PART_SECONDS } from './rules/tuning';
import { t } from './text';

/** Its parts are equal stretches of time. A great one was flown unhit. */
export const daily: Daily<Stat> = createDaily({
  twists: TWISTS,
  twistIdOf,
  worldOf: (id) => TWISTS[id].sky,
  subjectOf: (id: TwistId) => `twist.${id}` as const,
  t,
  partCount: PART_COUNT,
  partsFinished: ({ seconds = 0 }) => Math.floor(seconds / PART_SECONDS),
  isGreat: (stats, part) => !stats[`hitInPart${part}`],
});

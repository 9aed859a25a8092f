import { createDaily, type Daily } from '../../contract/daily';
import { ROUNDS_IN_SECTOR } from './content/sectors';
import { TWISTS, twistIdOf, type TwistId } from './content/twists';
import { WORLDS } from './content/worlds';
import type { Stat } from './rules/stats';
import { t } from './text';

/** Its parts are rounds. A great one cost no ship. */
export const daily: Daily<Stat> = createDaily({
  twists: TWISTS,
  twistIdOf,
  worldOf: (id) => WORLDS[TWISTS[id].sector],
  subjectOf: (id: TwistId) => `twist.${id}` as const,
  t,
  partCount: ROUNDS_IN_SECTOR,
  partsFinished: ({ round = 1, dailyWins }) => (dailyWins ? round : round - 1),
  isGreat: (stats, part) => !stats[`lostInRound${part + 1}`],
});

// What the app shows of a day's challenge. The rules find the same twist from the same seed.
import type { Daily } from '../../contract/career';
import type { Mark } from '../../contract/daily';
import type { Stats } from '../../contract/rules';
import { ROUNDS_IN_SECTOR } from './content/sectors';
import { TWISTS, twistIdOf } from './content/twists';
import { SECTOR_WORLDS } from './content/worlds';
import type { Stat } from './rules/stats';
import { t } from './text';

/** Great if the round cost no ship, good if it cost any, and bad if the run ended in it. */
function markOf(stats: Stats<Stat>, round: number): Mark {
  const reached = stats.round ?? 1;
  if (round > reached) return 'unreached';
  if (round === reached && !stats.dailyWins) return 'bad';
  return stats[`lostInRound${round}`] ? 'good' : 'great';
}

export const daily: Daily<Stat> = {
  twist(seed) {
    const id = twistIdOf(seed);
    return {
      name: t(`twist.${id}.name`),
      description: t(`twist.${id}.description`),
      world: SECTOR_WORLDS[TWISTS[id].sector],
    };
  },
  targets: (seed) => TWISTS[twistIdOf(seed)].targets,
  marks: (stats) =>
    Array.from({ length: ROUNDS_IN_SECTOR }, (_, index) => markOf(stats, index + 1)),
};

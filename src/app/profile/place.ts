import type { Career } from '../../contract/career';
import { t } from '../../i18n';
import type { RunRecord } from '../../storage/records';
import { levelProgress } from './campaign';
import { rungsBeaten } from './ladder';
import { isReached } from './rank';

/** Where a player stands in a game: by its levels, else its rivals, else its goals. */
export function describePlace(
  { campaign, ladder, goals = [] }: Career,
  runs: readonly RunRecord[],
): string {
  if (campaign) {
    const levels = levelProgress(campaign, runs);
    const count = levels.filter(({ stars }) => stars > 0).length;
    return t('home.levels', { count, total: levels.length });
  }
  if (ladder) {
    return t('home.rivals', { count: rungsBeaten(ladder, runs), total: ladder.rungs.length });
  }
  const count = goals.filter((goal) => isReached(goal, runs)).length;
  return t('home.goals', { count, total: goals.length });
}

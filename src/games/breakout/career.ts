import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { CAMPAIGN, SETS } from './content/campaign';
import { starsStat, type Stat } from './rules/stats';
import { t, type Key } from './text/index';

const { statistic, achievement } = createBuilders<Key, Stat>(t);

export const career: Career<Stat> = {
  statistics: [
    statistic('bricks', 'total'),
    statistic('levels', 'total'),
    statistic('perfectLevels', 'total'),
    statistic('pickups', 'total'),
    statistic('bestCombo', 'best'),
    statistic('endlessLevel', 'best'),
  ],
  achievements: [
    achievement('cleanSheet', 'flawlessLevels', 'total', 1),
    achievement('stargazer', 'perfectLevels', 'total', 10),
    achievement('upstairs', 'bestCombo', 'best', 40),
    achievement('juggler', 'mostBalls', 'best', 7),
    achievement('demolition', 'blasts', 'best', 50),
    achievement('locksmith', 'unlocks', 'total', 5),
    achievement('wellBuilt', 'endlessLevel', 'best', 10),
    achievement('daysWork', 'dailiesCleared', 'total', 1),
    achievement('rubble', 'bricks', 'total', 5000),
    // A fixed goal, not the campaign's length, so that new levels never take it away.
    achievement('brokenOut', 'campaignLevel', 'best', 60),
  ],
  campaign: {
    sets: SETS.map((set) => ({
      name: t.lazy(`set.${set.id}.name`),
      levels: CAMPAIGN.filter((level) => level.set === set).map(({ id, number }) => ({
        name: t.lazy(`level.${id}`),
        starsStat: starsStat(number),
      })),
    })),
    progressStats: ['campaignLevel'],
  },
};

import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { PLANE_IDS, PLANES } from './content/planes';
import { daily } from './daily';
import type { Stat } from './rules/stats';
import { SKY_SECONDS } from './rules/tuning';
import { t, type Key } from './text';

const { statistic, achievement, goal } = createBuilders<Key, Stat>(t);

export const career: Career<Stat> = {
  statistics: [
    statistic('seconds', 'best'),
    statistic('crashed', 'total'),
    statistic('longestChain', 'best'),
    statistic('nearMisses', 'total'),
    statistic('stars', 'total'),
    statistic('wins', 'total'),
  ],
  achievements: [
    achievement('dusk', 'arcadeSeconds', 'best', SKY_SECONDS),
    achievement('night', 'arcadeSeconds', 'best', SKY_SECONDS * 2),
    achievement('win', 'wins', 'total', 1),
    achievement('overtime', 'seconds', 'best', SKY_SECONDS * 4),
    achievement('fierce', 'fierceWins', 'total', 1),
    achievement('chain', 'longestChain', 'best', 4),
    achievement('crashed', 'crashed', 'total', 250),
    achievement('nearMisses', 'nearMisses', 'best', 15),
    achievement('stars', 'stars', 'best', 20),
    achievement('outlasted', 'outlasted', 'total', 100),
  ],
  goals: [
    goal('stars', 'total', 3),
    goal('seconds', 'total', 45),
    goal('crashed', 'total', 10),
    goal('mothSeconds', 'best', 30),
    goal('dailySeconds', 'best', 60),
    goal('powers', 'total', 10),
    goal('longestChain', 'best', 3),
    goal('nearMisses', 'total', 100),
    goal('outlasted', 'best', 8),
    goal('fierceSeconds', 'best', 45),
    goal('cometSeconds', 'best', 100),
    goal('stars', 'total', 500),
    goal('longestChain', 'best', 8),
    goal('wins', 'total', 10),
    goal('crashed', 'total', 3000),
  ],
  unlocks: PLANE_IDS.map((id) => ({
    rank: PLANES[id].rank,
    name: () => t('unlock.plane', { name: t(`plane.${id}.name`) }),
    pick: { optionId: 'plane', value: id },
  })),
  daily,
};

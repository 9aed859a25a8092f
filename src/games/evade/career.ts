import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import type { Stat } from './rules/stats';
import { SKY_SECONDS } from './rules/tuning';
import { t, type Key } from './text';

const { statistic, achievement } = createBuilders<Key, Stat>(t);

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
    achievement('dusk', 'seconds', 'best', SKY_SECONDS),
    achievement('night', 'seconds', 'best', SKY_SECONDS * 2),
    achievement('win', 'wins', 'total', 1),
    achievement('overtime', 'seconds', 'best', SKY_SECONDS * 4),
    achievement('fierce', 'fierceWins', 'total', 1),
    achievement('chain', 'longestChain', 'best', 4),
    achievement('crashed', 'crashed', 'total', 250),
    achievement('nearMisses', 'nearMisses', 'best', 15),
    achievement('stars', 'stars', 'best', 20),
    achievement('outlasted', 'outlasted', 'total', 100),
  ],
};

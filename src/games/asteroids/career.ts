import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import type { Stat } from './rules/stats';
import { t, type Key } from './text';

const { statistic, achievement } = createBuilders<Key, Stat>(t);

export const career: Career<Stat> = {
  statistics: [
    statistic('round', 'best'),
    statistic('hits', 'total', 'shots'),
    statistic('rocks', 'total'),
    statistic('bosses', 'total'),
    statistic('bestChain', 'best'),
    statistic('wins', 'total'),
    statistic('missilesLured', 'total'),
    statistic('pickups', 'total'),
  ],
  achievements: [
    achievement('nowYouSeeMe', 'jumps', 'total', 10),
    achievement('gravel', 'rocks', 'total', 1000),
    achievement('fireAndForget', 'missileHits', 'total', 50),
    achievement('pointDefence', 'missilesShot', 'total', 10),
    achievement('matador', 'missilesLured', 'best', 3),
    achievement('notAScratch', 'flawlessRounds', 'best', 3),
    achievement('giantKiller', 'boss', 'total', 1),
    achievement('quickDraw', 'scout', 'total', 1),
    achievement('deepSpace', 'round', 'best', 8),
    achievement('purist', 'classicRound', 'best', 4),
    achievement('wingmates', 'coopRound', 'best', 5),
    achievement('thaw', 'frostStar', 'total', 1),
    achievement('hammer', 'anvil', 'total', 1),
    achievement('homecoming', 'wins', 'total', 1),
    achievement('fierce', 'fierceWins', 'total', 1),
    achievement('unbroken', 'bestChain', 'best', 8),
    achievement('batteringRam', 'rams', 'best', 5),
    achievement('medic', 'revives', 'total', 5),
    achievement('overtime', 'round', 'best', 25),
  ],
};

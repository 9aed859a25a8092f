import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { MODEL_IDS, MODELS } from './content/ships';
import { UPGRADE_IDS, UPGRADES } from './content/upgrades';
import { daily } from './daily';
import type { Stat } from './rules/stats';
import { t, type Key } from './text';

const { statistic, achievement, goal } = createBuilders<Key, Stat>(t);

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
  goals: [
    goal('rocks', 'total', 25),
    goal('upgrades', 'total', 2),
    goal('pickups', 'total', 10),
    goal('bestChain', 'best', 4),
    goal('dailyRound', 'best', 3),
    goal('classicRound', 'best', 2),
    goal('waspRound', 'best', 6),
    goal('missilesLured', 'total', 5),
    goal('dailyWins', 'total', 1),
    goal('fierceRound', 'best', 6),
    goal('bosses', 'total', 25),
    goal('bastionRound', 'best', 11),
    goal('lancerRound', 'best', 16),
    goal('rocks', 'total', 50_000),
    goal('wins', 'total', 5),
  ],
  unlocks: [
    ...MODEL_IDS.map((id) => ({
      rank: MODELS[id].rank,
      name: () => t('unlock.ship', { name: t(`ship.${id}.name`) }),
      pick: { optionId: 'ship', value: id },
    })),
    ...UPGRADE_IDS.map((id) => ({
      rank: UPGRADES[id].rank ?? 1,
      name: () => t('unlock.upgrade', { name: t(`upgrade.${id}.name`) }),
    })),
  ],
  daily,
};

import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { RIVAL_IDS } from './content/opponents';
import { STARTING_PERK_IDS, STARTING_PERKS } from './content/starting-perks';
import { daily } from './daily';
import type { Stat } from './rules/stats';
import { t, type Key } from './text';
import { drawFace } from './view/face';

const { statistic, achievement, goal } = createBuilders<Key, Stat>(t);

export const career: Career<Stat> = {
  statistics: [
    statistic('wins', 'total'),
    statistic('rungs', 'best'),
    statistic('pointsWon', 'total', 'pointsPlayed'),
    statistic('returns', 'total'),
    statistic('smashWinners', 'total'),
    statistic('longestRally', 'best'),
    statistic('versusMatches', 'total'),
  ],
  achievements: [
    achievement('firstWin', 'wins', 'total', 1),
    achievement('rally', 'longestRally', 'best', 20),
    achievement('spin', 'spinWinners', 'total', 10),
    achievement('edge', 'edgeReturns', 'total', 25),
    achievement('shutout', 'shutouts', 'total', 1),
    achievement('comeback', 'comebacks', 'total', 1),
    achievement('climber', 'rungs', 'best', 5),
    achievement('champion', 'rungs', 'best', RIVAL_IDS.length),
    achievement('wholeClimb', 'wholeClimbs', 'total', 1),
    achievement('overtime', 'rungs', 'best', RIVAL_IDS.length + 3),
    achievement('smash', 'smashWinners', 'total', 10),
    achievement('counter', 'counters', 'total', 5),
    achievement('bricks', 'bricksBroken', 'total', 25),
    achievement('expert', 'expertWins', 'total', 1),
    achievement('daily', 'dailyWins', 'total', 5),
    achievement('versus', 'versusMatches', 'total', 10),
  ],
  goals: [
    goal('returns', 'total', 10),
    goal('pointsWon', 'total', 4),
    goal('smashes', 'total', 1),
    goal('rungs', 'best', 2),
    goal('dailyPoints', 'best', 3),
    goal('pickups', 'total', 10),
    goal('courtWins', 'total', 2),
    goal('mediumWins', 'total', 1),
    goal('twistWins', 'total', 3),
    goal('smashes', 'total', 50),
    goal('fierceRungs', 'best', 3),
    goal('hardWins', 'total', 3),
    goal('returns', 'total', 3000),
    goal('wins', 'total', 100),
    goal('fierceRungs', 'best', RIVAL_IDS.length),
  ],
  unlocks: STARTING_PERK_IDS.map((id) => ({
    rank: STARTING_PERKS[id].rank,
    name: () => t('unlock.perk', { name: t(`perk.${id}.name`) }),
    pick: { optionId: 'perk', value: id },
  })),
  daily,
  ladder: {
    optionId: 'from',
    stat: 'rungs',
    rungs: RIVAL_IDS.map((id) => ({
      name: t.lazy(`opponent.${id}.name`),
      draw: (painter, isBeaten) => drawFace(painter, id, isBeaten ? 'beaten' : 'calm'),
    })),
  },
};

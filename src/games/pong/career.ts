import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { RIVAL_IDS } from './content/opponents';
import type { Stat } from './rules/stats';
import { t, type Key } from './text';
import { drawFace } from './view/face';

const { statistic, achievement } = createBuilders<Key, Stat>(t);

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
  ladder: {
    optionId: 'from',
    stat: 'rungs',
    rungs: RIVAL_IDS.map((id) => ({
      name: t.lazy(`opponent.${id}.name`),
      draw: (painter, isBeaten) => drawFace(painter, id, isBeaten ? 'beaten' : 'calm'),
    })),
  },
};

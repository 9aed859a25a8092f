import type { Achievement, Measure, Statistic } from '../game';
import { TEXT } from './text';

function statistic(stat: keyof typeof TEXT.statistics, over: Measure['over']): Statistic {
  return { stat, over, label: TEXT.statistics[stat] };
}

function achievement(
  stat: keyof typeof TEXT.achievements,
  over: Measure['over'],
  goal: number,
): Achievement {
  return { stat, over, goal, ...TEXT.achievements[stat] };
}

export const STATISTICS = [
  statistic('round', 'best'),
  { ...statistic('hits', 'total'), percentOf: 'shots' },
  statistic('rocks', 'total'),
  statistic('boss', 'total'),
  statistic('missilesLured', 'total'),
  statistic('pickups', 'total'),
];

export const ACHIEVEMENTS = [
  achievement('jumps', 'total', 10),
  achievement('rocks', 'total', 1000),
  achievement('missileHits', 'total', 50),
  achievement('missilesShot', 'total', 10),
  achievement('missilesLured', 'best', 3),
  achievement('flawlessRounds', 'best', 3),
  achievement('boss', 'total', 1),
  achievement('scout', 'total', 1),
  achievement('round', 'best', 8),
  achievement('classicRound', 'best', 4),
  achievement('coopRound', 'best', 5),
];

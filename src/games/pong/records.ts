// What is kept over all runs. Each `stat` is a key of the rules' `stats`.
import type { Achievement, Statistic } from '../game';
import { RUNGS } from './rules/state';
import { SEAT_NAMES, TEXT } from './text';

const labels = TEXT.statistics;
const { achievements } = TEXT;

export const VERSUS_TALLY: readonly Statistic[] = [
  { label: TEXT.wins(SEAT_NAMES[0]), stat: 'blueWins', over: 'total' },
  { label: TEXT.wins(SEAT_NAMES[1]), stat: 'amberWins', over: 'total' },
  { label: labels.versusRally, stat: 'versusRally', over: 'best' },
];

export const STATISTICS: readonly Statistic[] = [
  { label: labels.wins, stat: 'wins', over: 'total' },
  { label: labels.rungs, stat: 'rungs', over: 'best' },
  { label: labels.pointsWon, stat: 'pointsWon', over: 'total', percentOf: 'pointsPlayed' },
  { label: labels.returns, stat: 'returns', over: 'total' },
  { label: labels.longestRally, stat: 'longestRally', over: 'best' },
  { label: labels.versusMatches, stat: 'versusMatches', over: 'total' },
];

export const ACHIEVEMENTS: readonly Achievement[] = [
  { ...achievements.firstWin, stat: 'wins', over: 'total', goal: 1 },
  { ...achievements.rally, stat: 'longestRally', over: 'best', goal: 20 },
  { ...achievements.spin, stat: 'spinWinners', over: 'total', goal: 10 },
  { ...achievements.edge, stat: 'edgeReturns', over: 'total', goal: 25 },
  { ...achievements.shutout, stat: 'shutouts', over: 'total', goal: 1 },
  { ...achievements.comeback, stat: 'comebacks', over: 'total', goal: 1 },
  { ...achievements.climber, stat: 'rungs', over: 'best', goal: 5 },
  { ...achievements.champion, stat: 'rungs', over: 'best', goal: RUNGS.length },
  { ...achievements.expert, stat: 'expertWins', over: 'total', goal: 1 },
  { ...achievements.daily, stat: 'dailyWins', over: 'total', goal: 5 },
  { ...achievements.versus, stat: 'versusMatches', over: 'total', goal: 10 },
];

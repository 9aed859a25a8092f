// One rank for all games. It is computed from the runs, so merging can neither lose nor double it.
import type { Career, Goal, Unlock } from '../../contract/career';
import type { Game } from '../../contract/game';
import { TOP_RANK } from '../../contract/rank';
import { PADDLE_LOOKS, TRAIL_LOOKS } from '../../engine/render/looks';
import { at, idsOf } from '../../engine/sim/list';
import { t } from '../../i18n';
import { measure } from '../../storage/career';
import { bestMedal, groupByDay } from '../../storage/days';
import type { RunRecord } from '../../storage/records';
import { levelProgress } from './campaign';

/** `medals` is for none, bronze, silver and gold, once for each game and day. */
export const POINTS = { goal: 20, achievement: 20, star: 2, medals: [0, 5, 10, 20] };

/**
 * The points at which each rank begins, fitted by tests/progress.tune.ts. Late steps are smaller
 * because points come more slowly once the easy goals are done.
 */
const RANK_POINTS = [
  0, 40, 140, 320, 540, 790, 1050, 1300, 1520, 1720, 1920, 2120, 2320, 2520, 2700, 2860, 3000, 3140,
  3270, 3400,
];

const GOALS_ON_SHOW = 3;

type Runs = readonly RunRecord[];

export interface Standing {
  rank: number;
  points: number;
  /** Where this rank began, and where the next does. The top rank has no next. */
  fromPoints: number;
  toPoints: number | undefined;
}

export function isReached({ stat, over, goal }: Omit<Goal, 'description'>, runs: Runs): boolean {
  return measure(runs, stat, over) >= goal;
}

export function pointsOf(career: Career, runs: Runs): number {
  const reached = (goals: readonly Goal[] = []): number =>
    goals.filter((goal) => isReached(goal, runs)).length;
  const levels = career.campaign ? levelProgress(career.campaign, runs) : [];
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const days = [...groupByDay(runs).values()];
  const medals = days.reduce((sum, ofDay) => sum + (POINTS.medals[bestMedal(ofDay)] ?? 0), 0);
  return (
    reached(career.goals) * POINTS.goal +
    reached(career.achievements) * POINTS.achievement +
    stars * POINTS.star +
    medals
  );
}

export function standingAt(points: number): Standing {
  const rank = Math.min(TOP_RANK, RANK_POINTS.findLastIndex((from) => points >= from) + 1);
  return { rank, points, fromPoints: at(RANK_POINTS, rank - 1), toPoints: RANK_POINTS[rank] };
}

/** The first three that are not yet reached. Later ones count too, whenever they are reached. */
export function openGoals(career: Career, runs: Runs): Goal[] {
  return (career.goals ?? []).filter((goal) => !isReached(goal, runs)).slice(0, GOALS_ON_SHOW);
}

export interface ListedUnlock extends Unlock {
  /** A look has none, as the games share it. */
  gameId?: string;
}

/** All that ranks open, in the games and in the looks that they share, lowest rank first. */
export function allUnlocks(games: readonly Game[]): ListedUnlock[] {
  const trails = idsOf(TRAIL_LOOKS).map((id) => ({
    rank: TRAIL_LOOKS[id].rank,
    name: () => t('look.trail.unlock', { name: t(`look.trail.${id}`) }),
  }));
  const paddles = idsOf(PADDLE_LOOKS).map((id) => ({
    rank: PADDLE_LOOKS[id].rank,
    name: () => t('look.paddle.unlock', { name: t(`look.paddle.${id}`) }),
  }));
  const inGames = games.flatMap(({ listing, career }) =>
    (career.unlocks ?? []).map((unlock) => ({ ...unlock, gameId: listing.id })),
  );
  return [...inGames, ...trails, ...paddles]
    .filter(({ rank }) => rank > 1)
    .sort((a, b) => a.rank - b.rank);
}

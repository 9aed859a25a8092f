import { power } from '../../../engine/sim/portable';
import { secondsToTicks } from '../../../engine/sim/time';
import { OPPONENTS, type Aim, type OpponentId } from '../content/opponents';
import { titlesWon } from './ladder';
import type { State } from './state';
import { RATING } from './tuning';

/** The limits and habits of a computer player or a bot. */
export interface Skill {
  reactionTicks: number;
  /** In units a second. */
  speed: number;
  /** How far out its first prediction of a flat serve is, on average, in units. */
  error: number;
  aim: Aim;
  /** The share of its returns that it swings through, for spin. */
  swingShare: number;
}

function limitAt(range: readonly [number, number], rating: number): number {
  return range[0] * power(range[1] / range[0], rating);
}

const skill: Skill = { reactionTicks: 0, speed: 0, error: 0, aim: 'flat', swingShare: 0 };

/**
 * An opponent's skill now: it rises as the person gets ahead. Every tick asks, so each call fills
 * and returns the same object.
 */
export function skillOf(state: State, id: OpponentId): Skill {
  const opponent = OPPONENTS[id];
  const pointsBehind = Math.max(0, state.points[0] - state.points[1]);
  const rating =
    opponent.rating + pointsBehind * RATING.perPointBehind + titlesWon(state) * RATING.perTitle;
  skill.reactionTicks = secondsToTicks(limitAt(RATING.reactionSeconds, rating));
  skill.speed = limitAt(RATING.speed, rating) * (opponent.speedScale ?? 1);
  skill.error = limitAt(RATING.error, rating);
  skill.aim = opponent.aim;
  skill.swingShare = opponent.swingShare ?? 0;
  return skill;
}

import { power } from '../../../engine/sim/portable';
import { secondsToTicks } from '../../../engine/sim/time';
import { DAILIES } from '../content/daily';
import { OPPONENTS, type Aim, type OpponentId } from '../content/opponents';
import { overtimeMatch } from './ladder';
import type { State } from './state';
import { AI, DIFFICULTY, RATING } from './tuning';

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
  /** The share of its chances to smash that it takes. */
  smashShare: number;
  /** From 0 to 1: how much its error depends on how far it must run. */
  strain: number;
  isCounterer: boolean;
  /** The share of its top speed at which it goes back to the middle. */
  idleSpeedShare: number;
}

function limitAt(range: readonly [number, number], rating: number): number {
  return range[0] * power(range[1] / range[0], rating);
}

function ratingOf(state: State, id: OpponentId): number {
  const pointsBehind = Math.max(0, state.points[0] - state.points[1]);
  const overtime = overtimeMatch(state);
  return (
    (state.daily ? DAILIES[state.daily] : OPPONENTS[id]).rating +
    DIFFICULTY[state.difficulty].rating +
    pointsBehind * RATING.perPointBehind +
    (overtime > 0 ? RATING.inOvertime + overtime * RATING.perOvertimeMatch : 0)
  );
}

function createSkill(id: OpponentId, rating: number): Skill {
  const { aim, speedScale = 1, swingShare = 0, smashShare = 0, strain = AI.strain } = OPPONENTS[id];
  return {
    reactionTicks: secondsToTicks(limitAt(RATING.reactionSeconds, rating)),
    speed: limitAt(RATING.speed, rating) * speedScale,
    error: limitAt(RATING.error, rating),
    aim,
    swingShare,
    smashShare,
    strain,
    isCounterer: OPPONENTS[id].isCounterer ?? false,
    idleSpeedShare: AI.idleSpeedShare,
  };
}

/** Every tick asks for a skill, and it changes only with the points. */
let latest: { id: OpponentId; rating: number; skill: Skill } | undefined;

/** An opponent's skill now: it rises as the person gets ahead. */
export function skillOf(state: State, id: OpponentId): Skill {
  const rating = ratingOf(state, id);
  if (latest?.id !== id || latest.rating !== rating) {
    latest = { id, rating, skill: createSkill(id, rating) };
  }
  return latest.skill;
}

// The computer's styles of play, and the limits that each must keep to.
import { secondsToTicks } from '../../../engine/sim/time';
import { RUNGS, type Power, type State, type Style } from './state';
import { LIMITS, RATING_PER_POINT_BEHIND, RATING_PER_TITLE } from './tuning';

export interface Skill {
  reactionTicks: number;
  /** In units a second. */
  speed: number;
  /** How far out its first guess at a flat serve is, on average, in units. */
  error: number;
  /** Where it sends the ball. */
  aim: 'flat' | 'loose' | 'bank' | 'corner' | 'away';
  /** The share of its returns that it swings through, for spin. */
  swingShare: number;
}

interface Profile {
  /** From 0 to 1: sets its `LIMITS`. */
  rating: number;
  /** Multiplies what beating it is worth. */
  rank: number;
  aim: Skill['aim'];
  swingShare?: number;
  /** Multiplies the speed of its rating. */
  haste?: number;
  /** A pickup's power that it holds for the whole match. */
  power?: Power;
}

export const PROFILES: Record<Style, Profile> = {
  easy: { rating: 0.22, rank: 1, aim: 'loose' },
  medium: { rating: 0.46, rank: 2, aim: 'loose' },
  hard: { rating: 0.71, rank: 4, aim: 'corner', swingShare: 0.15 },
  expert: { rating: 0.92, rank: 7, aim: 'away', swingShare: 0.3 },

  rookie: { rating: -0.1, rank: 1, aim: 'loose' },
  wall: { rating: 0, rank: 2, aim: 'flat', power: 'grow', haste: 0.7 },
  sprinter: { rating: 0.18, rank: 3, aim: 'loose', haste: 2.4 },
  banker: { rating: 0.45, rank: 4, aim: 'bank' },
  spinner: { rating: 0.28, rank: 5, aim: 'flat', swingShare: 1, haste: 1.6 },
  hunter: { rating: 0.64, rank: 6, aim: 'corner' },
  cannon: { rating: 0.45, rank: 7, aim: 'loose', power: 'smash' },
  trickster: { rating: 0.22, rank: 8, aim: 'loose', power: 'curve' },
  champion: { rating: 1, rank: 9, aim: 'away', swingShare: 0.4 },
};

/** The rung of the match that is being played, or has just ended. */
export function rungOf({ feats, phase, isOver }: State): number {
  return phase === 'break' && !isOver ? feats.wins : feats.wins + 1;
}

/** The ladder has no end: its champion comes back, sharper each time. */
function titlesWon(state: State): number {
  return Math.max(0, rungOf(state) - RUNGS.length);
}

export function rankOf(state: State, style: Style): number {
  return PROFILES[style].rank + titlesWon(state);
}

function limitAt(range: readonly [number, number], rating: number): number {
  return range[0] * (range[1] / range[0]) ** rating;
}

const skill: Skill = { reactionTicks: 0, speed: 0, error: 0, aim: 'flat', swingShare: 0 };

/** A style's limits now: they rise as the person gets ahead. The answer lasts until the next call. */
export function skillOf(state: State, style: Style): Skill {
  const profile = PROFILES[style];
  const pointsBehind = Math.max(0, state.points[0] - state.points[1]);
  const rating =
    profile.rating + pointsBehind * RATING_PER_POINT_BEHIND + titlesWon(state) * RATING_PER_TITLE;
  skill.reactionTicks = secondsToTicks(limitAt(LIMITS.reactionSeconds, rating));
  skill.speed = limitAt(LIMITS.speed, rating) * (profile.haste ?? 1);
  skill.error = limitAt(LIMITS.error, rating);
  skill.aim = profile.aim;
  skill.swingShare = profile.swingShare ?? 0;
  return skill;
}

// A state in words and numbers, for the app to show.
import { formatDuration, formatNumber } from '../../engine/format';
import { TICK_SECONDS } from '../../engine/sim/time';
import type { Hud, Outcome } from '../game-surface';
import { otherSeat } from './rules/court';
import { hasMatchPoint, leaderOf } from './rules/match';
import { rungOf } from './rules/opponents';
import type { Seat, State } from './rules/state';
import { WEAR_FROM_RETURNS } from './rules/tuning';
import { SEAT_NAMES, STYLE_TEXT, TEXT, TWIST_TEXT } from './text';

/** A rally this long is worth counting aloud. */
export const NOTABLE_RALLY = 4;

/** From 0 to 1 as a rally nears the length at which the paddles start to wear. */
export function rallyHeat({ rally, phase }: State): number {
  return phase === 'rally' ? Math.min(1, rally / WEAR_FROM_RETURNS) : 0;
}

export function tension(state: State): number {
  const isMatchPoint = hasMatchPoint(state, 0) || hasMatchPoint(state, 1);
  const progress = Math.max(state.points[0], state.points[1]) / state.pointsToWin;
  return Math.min(1, (isMatchPoint ? 0.6 : 0.15 + 0.25 * progress) + rallyHeat(state));
}

export function playerName({ opponent }: State, seat: Seat): string {
  if (!opponent) return SEAT_NAMES[seat];
  return seat === 0 ? TEXT.you : STYLE_TEXT[opponent.style].name;
}

export function matchTitle(state: State): string {
  if (!state.opponent) return TEXT.firstTo(state.pointsToWin);
  const name = playerName(state, 1);
  if (state.mode === 'ladder') return TEXT.rung(rungOf(state), name);
  return state.twist ? TEXT.daily(TWIST_TEXT[state.twist].name, name) : name;
}

export function hud(state: State): Hud {
  if (!state.opponent) return { status: TEXT.points(...state.points) };
  const isNotable = state.phase === 'rally' && state.rally >= NOTABLE_RALLY;
  return { status: matchTitle(state), bonus: isNotable ? TEXT.rally(state.rally) : undefined };
}

export function outcome(state: State): Outcome {
  const { points } = state;
  const labels = TEXT.figures;
  const winner = leaderOf(state);
  const score = { label: labels.points, value: TEXT.points(...points) };
  const figures = [
    { label: labels.rally, value: formatNumber(state.longestRally) },
    { label: labels.played, value: formatDuration(state.tick * TICK_SECONDS) },
  ];
  if (!state.opponent) {
    // Sideways both people read the one title, so it names the winner rather than saying "you".
    const title = TEXT.winsBy(SEAT_NAMES[winner], points[winner], points[otherSeat(winner)]);
    return { title, farTitle: title, figures: state.isOver ? figures : [score, ...figures] };
  }
  const progress =
    state.mode === 'ladder' ? { label: labels.rungs, value: formatNumber(rungOf(state)) } : score;
  const title = winner === 0 ? TEXT.youWin : TEXT.lostTo(playerName(state, 1));
  return { title, isWin: winner === 0, figures: [progress, ...figures] };
}

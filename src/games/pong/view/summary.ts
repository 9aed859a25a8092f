// A state in words and numbers, for the app to show.
import type { Hud, Outcome } from '../../../contract/presentation';
import { formatList, formatNumber, isolate } from '../../../i18n/format';
import { subjectOf } from '../content/daily';
import { RIVAL_IDS } from '../content/opponents';
import { otherSeat } from '../rules/court';
import { canScore } from '../rules/daily';
import { overtimeMatch } from '../rules/ladder';
import { hasMatchPoint, leaderOf } from '../rules/match';
import type { Seat, State } from '../rules/state';
import { PADDLE } from '../rules/tuning';
import { t } from '../text';

/** From this many returns, a rally's length is shown. */
export const NOTABLE_RALLY = 4;

/** From 0 to 1 as a rally nears the length at which the paddles start to wear. */
export function rallyHeat({ rally, phase }: State): number {
  return phase === 'rally' ? Math.min(1, rally / PADDLE.wearFromReturns) : 0;
}

export function tension(state: State): number {
  const isMatchPoint = hasMatchPoint(state, 0) || hasMatchPoint(state, 1);
  const progress = Math.max(state.points[0], state.points[1]) / state.pointsToWin;
  return Math.min(1, (isMatchPoint ? 0.6 : 0.15 + 0.25 * progress) + rallyHeat(state));
}

export function isPerson({ opponent }: State, seat: Seat): boolean {
  return seat === 0 || !opponent;
}

/** The person who plays the computer is "you", and needs messages of their own in place of a name. */
export function isYou({ opponent }: State, seat: Seat): boolean {
  return seat === 0 && opponent !== null;
}

/** The computer's name, a person's own, or their seat's colour. */
export function playerName({ opponent, names }: State, seat: Seat): string {
  if (opponent && seat === 1) return t(`opponent.${opponent.id}.name`);
  return names[seat] ? isolate(names[seat]) : t(`seat.${seat}.name`);
}

export function matchTitle(state: State): string {
  if (!state.opponent) return t('hud.firstTo', { points: state.pointsToWin });
  const opponent = playerName(state, 1);
  if (overtimeMatch(state) > 0) return t('hud.overtime', { match: overtimeMatch(state) });
  if (state.mode === 'ladder') return t('hud.rung', { rung: state.rung, rungs: RIVAL_IDS.length });
  const subject = state.daily
    ? subjectOf(state.daily)
    : state.twist && (`twist.${state.twist}` as const);
  return subject ? t('hud.daily', { twist: t(`${subject}.name`), opponent }) : opponent;
}

/** What is unusual about a match, which may have been drawn by lot. Of several things, only the names fit. */
export function describeMatch({ court, twist, hasPickups }: State): string | undefined {
  const subjects = [
    court !== 'plain' && (`court.${court}` as const),
    twist !== null && twist !== 'party' && (`twist.${twist}` as const),
    hasPickups && ('twist.party' as const),
  ].filter((subject) => subject !== false);
  if (subjects.length > 1) return formatList(subjects.map((subject) => t(`${subject}.name`)));
  return subjects[0] && t(`${subjects[0]}.description`);
}

export function describePoint(state: State, seat: Seat): string {
  const points = { own: state.points[seat], other: state.points[otherSeat(seat)] };
  if (isYou(state, seat)) return t('announce.yourPoint', points);
  return t('announce.playerPoint', { ...points, player: playerName(state, seat) });
}

export function describeMatchPoint(state: State, seat: Seat): string {
  if (isYou(state, seat)) return t('banner.youCanWin');
  return t('banner.playerCanWin', { player: playerName(state, seat) });
}

function formatPoints({ points: [near, far] }: State): string {
  return t('hud.points', { near, far });
}

export function hud(state: State): Hud {
  if (!state.opponent) return { status: formatPoints(state) };
  if (state.playedTicks > 0 && !canScore(state)) return { status: t('hud.idle') };
  const isNotable = state.phase === 'rally' && state.rally >= NOTABLE_RALLY;
  const bonus = isNotable ? t('hud.rally', { returns: state.rally }) : undefined;
  return { status: matchTitle(state), bonus };
}

export function outcome(state: State): Outcome {
  const winner = leaderOf(state);
  const points = { label: t('result.points'), value: formatPoints(state) };
  const rally = { label: t('result.rally'), value: formatNumber(state.longestRally) };
  if (!state.opponent) {
    // Both people read the one title, so it names the winner.
    const title = t('result.playerWins', {
      player: playerName(state, winner),
      own: state.points[winner],
      other: state.points[otherSeat(winner)],
    });
    return { title, figures: state.isOver ? [rally] : [points, rally] };
  }
  const rung = { label: t('result.rung'), value: formatNumber(state.counts.wins) };
  if (state.hasWon) return { title: t('result.champion'), isWin: true, figures: [rung, rally] };
  const isWin = winner === 0;
  const title = isWin ? t('result.youWin') : t('result.lostTo', { opponent: playerName(state, 1) });
  return { title, isWin, figures: [state.mode === 'ladder' ? rung : points, rally] };
}

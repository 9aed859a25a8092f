// Serves, points and matches.
import { itemAt } from '../../../engine/sim/list';
import { chance, randomBetween } from '../../../engine/sim/random';
import { createBall, launch, rallySpeed } from './ball';
import { defenderOf, facing, goalX, otherSeat } from './court';
import { rankOf } from './opponents';
import type { Event } from './signals';
import { RUNGS, SEATS, type Ball, type Seat, type State } from './state';
import {
  BREAK_TICKS,
  COMEBACK_DEFICIT,
  REWARD_PER_MARGIN_POINT,
  REWARD_PER_POINT,
  REWARD_PER_RALLY_RETURN,
  REWARD_PER_WIN,
  SERVE_LEAST_ANGLE,
  SERVE_LONG_WAIT_TICKS,
  SERVE_MOST_ANGLE,
  SERVE_WAIT_TICKS,
  SERVE_WARNING_TICKS,
  STRONG_SPIN,
} from './tuning';

export function hasMatchPoint(state: State, seat: Seat): boolean {
  return state.phase !== 'break' && state.points[seat] === state.pointsToWin - 1;
}

/** Who is ahead: once a match is over, its winner. */
export function leaderOf({ points }: State): Seat {
  return points[0] > points[1] ? 0 : 1;
}

/** The ball waits at the centre with its velocity set, so that both can see where it will go. */
export function prepareServe(state: State, waitTicks: number): void {
  state.phase = 'serve';
  state.waitTicks = waitTicks;
  state.rally = 0;
  state.receiver = otherSeat(state.receiver);
  const side = chance(state, 0.5) ? 1 : -1;
  const angle = side * randomBetween(state, SERVE_LEAST_ANGLE, SERVE_MOST_ANGLE);
  for (const seat of SEATS) {
    if (seat !== state.receiver && state.twist !== 'twins') continue;
    const ball = createBall(state.field.width / 2, state.field.height / 2);
    launch(ball, -facing(seat), angle * facing(seat), rallySpeed(state, ball));
    state.balls.push(ball);
  }
}

function climbLadder(state: State, events: Event[]): void {
  if (state.opponent) {
    state.opponent.style = itemAt(RUNGS, Math.min(state.feats.wins, RUNGS.length - 1));
  }
  state.points[0] = state.points[1] = state.worstDeficit = 0;
  prepareServe(state, SERVE_LONG_WAIT_TICKS);
  events.push({ kind: 'matchStart' });
}

/** One tick of a serve's wait, or of the break between two rungs. */
export function wait(state: State, events: Event[]): void {
  if (state.waitTicks > 0) {
    state.waitTicks--;
    const isDue = state.phase === 'serve' && state.waitTicks === SERVE_WARNING_TICKS;
    if (isDue) events.push({ kind: 'serveWarning' });
  } else if (state.phase === 'break') {
    climbLadder(state, events);
  } else {
    state.phase = 'rally';
    events.push({ kind: 'serve' });
  }
}

/** Adds to the person's score against the computer, and says how much. */
function earn(state: State, seat: Seat, amount: number): number {
  if (seat !== 0 || !state.opponent) return 0;
  const reward = amount * rankOf(state, state.opponent.style);
  state.score += reward;
  return reward;
}

function endMatch(state: State, seat: Seat, events: Event[]): void {
  const { points, feats } = state;
  const reward = earn(
    state,
    seat,
    REWARD_PER_WIN + (points[0] - points[1]) * REWARD_PER_MARGIN_POINT,
  );
  if (seat === 0) {
    feats.wins++;
    if (points[1] === 0) feats.shutouts++;
    if (state.worstDeficit >= COMEBACK_DEFICIT) feats.comebacks++;
  }
  state.phase = 'break';
  state.waitTicks = BREAK_TICKS;
  state.balls.length = 0;
  state.isOver = state.mode !== 'ladder' || seat === 1;
  events.push({ kind: 'matchEnd', seat, reward });
}

function scoreGoal(state: State, ball: Ball, events: Event[]): void {
  const { points, feats } = state;
  const loser = defenderOf(ball);
  const seat = otherSeat(loser);
  points[seat]++;
  state.worstDeficit = Math.max(state.worstDeficit, points[1] - points[0]);
  if (seat === 0) feats.pointsWon++;
  else feats.pointsLost++;
  if (seat === 0 && Math.abs(ball.spin) >= STRONG_SPIN) feats.spinWinners++;
  const reward = earn(state, seat, REWARD_PER_POINT + state.rally * REWARD_PER_RALLY_RETURN);
  events.push({ kind: 'goal', seat, x: goalX(state.field, loser), y: ball.y, reward });

  if (points[seat] >= state.pointsToWin) return endMatch(state, seat, events);
  const isMatchPoint = hasMatchPoint(state, seat);
  if (isMatchPoint) events.push({ kind: 'matchPoint' });
  if (state.balls.length > 0) return;
  prepareServe(state, isMatchPoint ? SERVE_LONG_WAIT_TICKS : SERVE_WAIT_TICKS);
}

/** Each ball over a goal line is a point. The next serve waits for the last of them. */
export function judgeGoals(state: State, events: Event[]): void {
  const { balls, field } = state;
  for (let index = balls.length - 1; index >= 0 && state.phase === 'rally'; index--) {
    const ball = itemAt(balls, index);
    const defender = defenderOf(ball);
    if ((ball.x - goalX(field, defender)) * facing(defender) > 0) continue;
    balls.splice(index, 1);
    scoreGoal(state, ball, events);
  }
}

// Serves, points and matches.
import type { Size } from '../../../engine/sim/body';
import { chance, randomBetween } from '../../../engine/sim/random';
import { OPPONENTS, RIVAL_IDS } from '../content/opponents';
import { PERKS } from '../content/perks';
import { POWERS } from '../content/powers';
import { createBall, launch, rallySpeed } from './ball';
import { defenderOf, facing, goalX, otherSeat } from './court';
import { canScore, noteConceded } from './daily';
import type { Event } from './events';
import { fullHalfLength } from './paddle';
import { SEATS, type Ball, type Seat, type State } from './state';
import { DAILY, MATCH, REWARD, SERVE, SMASH, SPIN } from './tuning';
import { twistOf } from './twist';

export function hasMatchPoint(state: State, seat: Seat): boolean {
  return state.phase !== 'break' && state.points[seat] === state.pointsToWin - 1;
}

/** Who is ahead: once a match is over, its winner. */
export function leaderOf({ points }: State): Seat {
  return points[0] > points[1] ? 0 : 1;
}

/** The ball waits at the centre with its velocity set, so that both can see where it will go. */
function prepareServe(state: State, waitTicks: number): void {
  state.phase = 'serve';
  state.waitTicks = waitTicks;
  state.rally = 0;
  state.receiver = otherSeat(state.receiver);
  const side = chance(state, 0.5) ? 1 : -1;
  const angle = side * randomBetween(state, SERVE.leastAngle, SERVE.mostAngle);
  for (const seat of SEATS) {
    if (seat !== state.receiver && !twistOf(state).servesBothEnds) continue;
    const ball = createBall(state.field.width / 2, state.field.height / 2);
    launch(ball, -facing(seat), angle * facing(seat), rallySpeed(state, ball, seat));
    state.balls.push(ball);
  }
}

/** Sets up both ends for a new match. Perks must be in place. */
export function beginMatch(state: State): void {
  state.points[0] = state.points[1] = state.worstDeficit = 0;
  prepareServe(state, SERVE.longWaitTicks);
  for (const paddle of state.paddles) {
    const hasShield = paddle.perks.some((perk) => PERKS[perk].hasShield);
    // Timers run only where there are pickups, so on the ladder it lasts until it is used.
    paddle.powerTicks.shield = hasShield ? POWERS.shield.durationTicks : 0;
    paddle.charge = paddle.perks.some((perk) => PERKS[perk].startsCharged) ? SMASH.fullCharge : 0;
    paddle.bricks = Array.from({ length: twistOf(state).bricks }, () => true);
    paddle.halfLength = fullHalfLength(state, paddle);
  }
}

/** One tick of the wait before a serve. */
export function stepServe(state: State, events: Event[]): void {
  if (state.waitTicks > 0) {
    state.waitTicks--;
    if (state.waitTicks === SERVE.warningTicks) events.push({ kind: 'serveWarning' });
  } else {
    state.phase = 'rally';
    events.push({ kind: 'serve' });
  }
}

/** Whether the match that has just ended was a win over the last rival, for the first time. */
export function isVictory(state: State): boolean {
  return state.phase === 'break' && state.rung === RIVAL_IDS.length && leaderOf(state) === 0;
}

/** Adds to the person's score against the computer, and returns how much. */
function addScore(state: State, seat: Seat, amount: number): number {
  if (seat !== 0 || !state.opponent || !canScore(state)) return 0;
  const { scoreScale } = state.daily ? DAILY : OPPONENTS[state.opponent.id];
  // In overtime the rivals come round again, and the rung is the larger.
  const reward = amount * Math.max(scoreScale, state.rung);
  state.score += reward;
  return reward;
}

function endMatch(state: State, seat: Seat, events: Event[]): void {
  const { points, counts } = state;
  const reward = addScore(
    state,
    seat,
    REWARD.perWin + (points[0] - points[1]) * REWARD.perMarginPoint,
  );
  if (seat === 0) {
    counts.wins++;
    if (points[1] === 0) counts.shutouts++;
    if (state.worstDeficit >= MATCH.comebackDeficit) counts.comebacks++;
  }
  state.phase = 'break';
  state.waitTicks = isVictory(state) ? MATCH.victoryTicks : MATCH.breakTicks;
  state.balls.length = 0;
  state.isOver = state.mode !== 'ladder' || seat === 1;
  events.push({ kind: 'matchEnd', seat, reward });
}

function scoreGoal(state: State, ball: Ball, events: Event[]): void {
  const { points, counts } = state;
  const loser = defenderOf(ball);
  const seat = otherSeat(loser);
  points[seat]++;
  state.worstDeficit = Math.max(state.worstDeficit, points[1] - points[0]);
  const isSmash = ball.isSmash && ball.hitter === seat;
  if (seat === 0) {
    counts.pointsWon++;
    if (Math.abs(ball.spin) >= SPIN.strong) counts.spinWinners++;
    if (isSmash) counts.smashWinners++;
  } else {
    counts.pointsLost++;
    noteConceded(state);
  }
  const bonus = state.rally * REWARD.perRallyReturn + (isSmash ? REWARD.perSmashPoint : 0);
  const reward = addScore(state, seat, REWARD.perPoint + bonus);
  events.push({ kind: 'goal', seat, x: goalX(state.field, loser), y: ball.y, reward, isSmash });

  if (points[seat] >= state.pointsToWin) return endMatch(state, seat, events);
  const isMatchPoint = hasMatchPoint(state, seat);
  if (isMatchPoint) events.push({ kind: 'matchPoint' });
  if (state.balls.length > 0) return;
  prepareServe(state, isMatchPoint ? SERVE.longWaitTicks : SERVE.waitTicks);
}

function hasCrossedGoal(field: Size, ball: Ball): boolean {
  const defender = defenderOf(ball);
  return (ball.x - goalX(field, defender)) * facing(defender) <= 0;
}

/** Each ball over a goal line is a point. The next serve waits for the last of them. */
export function scoreGoals(state: State, events: Event[]): void {
  const { balls, field } = state;
  // A goal can end the match or set up a serve, and either replaces the balls: search afresh.
  while (state.phase === 'rally') {
    const ball = balls.findLast((candidate) => hasCrossedGoal(field, candidate));
    if (!ball) return;
    balls.splice(balls.indexOf(ball), 1);
    scoreGoal(state, ball, events);
  }
}

import { rememberPosition } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { clamp, DEGREE, lerp } from '../../../engine/sim/math';
import { atan2 } from '../../../engine/sim/portable';
import { pick, randomBetween } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { angleOf, bendBall } from './angles';
import { hasAtMostBricks, nearestTarget } from './brick-queries';
import { cellX, cellY } from './cells';
import { endComboIf, sustainCombo } from './combo';
import { floorY } from './court';
import { targetBallSpeed } from './difficulty';
import { emit, type Event } from './events';
import { passPortal, pullTowardsWells } from './fixtures';
import { flyBall } from './flight';
import { modified } from './modifiers';
import { carryBall } from './paddle';
import { addBall, splitBall } from './spawn';
import type { Ball, State } from './state';
import { ASSIST, BALL, BUMPER, PADDLE, SERVE } from './tuning';

/** Finding the nearest brick is the slowest part of a tick, so it is done only this often. */
const HOMING_EVERY_TICKS = 4;

export function prepareServe(state: State): void {
  state.balls.length = 0;
  state.rallyTicks = 0;
  state.ticksSinceHit = 0;
  state.combo = 0;
  state.ballSpeed = targetBallSpeed(state);
  state.serveAngle = pick(state, [-1, 1]) * randomBetween(state, SERVE.minAngle, SERVE.maxAngle);
  sustainCombo(state);
  addBall(state, state.paddle, 0, SERVE.holdTicks);
  for (const ball of state.balls) {
    carryBall(state, ball);
    rememberPosition(ball);
  }
}

function holdBall(state: State, ball: Ball, isServing: boolean, events: Event[]): void {
  carryBall(state, ball);
  ball.holdTicks = isServing ? 0 : ball.holdTicks - 1;
  if (ball.holdTicks > 0) return;
  emit(events, 'serve', ball);
  if (state.rallyTicks > 0) return;
  state.rallyTicks = 1;
  splitBall(state, ball, modified(state, 'extraServeBalls'));
}

function bendToNearestBrick(state: State, ball: Ball, maxTurn: number): void {
  const cell = nearestTarget(state, ball);
  if (cell === null) return;
  const rise = ball.y - cellY(state, cell);
  if (rise <= 0) return;
  const turn = atan2(cellX(state, cell) - ball.x, rise) - angleOf(ball);
  bendBall(ball, clamp(turn, -maxTurn, maxTurn));
}

function guideRisingBall(state: State, ball: Ball): void {
  const steering = modified(state, 'steeringDegrees') * DEGREE * TICK_SECONDS;
  bendBall(ball, clamp(state.paddle.velocity / PADDLE.fullSteeringSpeed, -1, 1) * steering);
  if (state.tick % HOMING_EVERY_TICKS !== 0) return;
  const assist = hasAtMostBricks(state, ASSIST.lastBricks) ? ASSIST.bendPerTick : 0;
  const homing = assist + modified(state, 'homingDegrees') * DEGREE * TICK_SECONDS;
  if (homing > 0) bendToNearestBrick(state, ball, homing * HOMING_EVERY_TICKS);
}

export function moveBalls(state: State, isServing: boolean, events: Event[]): void {
  const lostY = floorY(state.court) + BALL.lostDepth;
  state.ballSpeed = lerp(state.ballSpeed, targetBallSpeed(state), BALL.speedEasing);
  for (const ball of state.balls) {
    rememberPosition(ball);
    if (ball.holdTicks > 0) {
      holdBall(state, ball, isServing, events);
      continue;
    }
    if (ball.directionY < 0) guideRisingBall(state, ball);
    pullTowardsWells(state, ball);
    const boost = ball.boostTicks > 0 ? BUMPER.boostScale : 1;
    ball.boostTicks = countDown(ball.boostTicks);
    flyBall(state, ball, state.ballSpeed * boost * TICK_SECONDS, events);
    passPortal(state, ball, events);
    if (ball.y <= lostY) continue;
    emit(events, 'ballLost', ball);
    endComboIf(state, 'lostBallEndsCombo', events);
  }
  removeWhere(state.balls, (ball) => ball.y > lostY);
}

import { rememberPosition } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { atan2 } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { cellX, cellY, floorY } from './court';
import { targetBallSpeed } from './difficulty';
import { emit, type Event } from './events';
import { flyBall } from './flight';
import { modified } from './modifiers';
import { carryBall } from './paddle';
import { addBall, angleOf, setAngle, splitBall } from './spawn';
import type { Ball, State } from './state';
import { ASSIST, BALL, SERVE } from './tuning';
import { hasAtMostBricks, nearestTarget } from './wall';

export function prepareServe(state: State): void {
  state.balls.length = state.rallyTicks = state.ticksSinceHit = state.combo = 0;
  state.ballSpeed = targetBallSpeed(state);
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

function bendToNearestBrick(state: State, ball: Ball): void {
  const cell = nearestTarget(state, ball);
  if (cell === null) return;
  const rise = ball.y - cellY(state.court, cell);
  if (rise <= 0) return;
  const angle = angleOf(ball);
  const turn = atan2(cellX(state.court, cell) - ball.x, rise) - angle;
  const bent = angle + clamp(turn, -ASSIST.bendPerTick, ASSIST.bendPerTick);
  // Jump across the angles nearest to upright: `setAngle` would push the ball back from them.
  setAngle(ball, Math.abs(bent) < BALL.minAngle ? Math.sign(turn) * BALL.minAngle : bent);
}

export function moveBalls(state: State, isServing: boolean, events: Event[]): void {
  const isAssisted = hasAtMostBricks(state, ASSIST.lastBricks);
  const lostY = floorY(state.court) + BALL.lostDepth;
  state.ballSpeed = lerp(state.ballSpeed, targetBallSpeed(state), BALL.speedEasing);
  for (const ball of state.balls) {
    rememberPosition(ball);
    if (ball.holdTicks > 0) {
      holdBall(state, ball, isServing, events);
      continue;
    }
    if (isAssisted && ball.directionY < 0) bendToNearestBrick(state, ball);
    flyBall(state, ball, state.ballSpeed * TICK_SECONDS, events);
    if (ball.y > lostY) emit(events, 'ballLost', ball);
  }
  removeWhere(state.balls, (ball) => ball.y > lostY);
}

import { rememberPosition } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { cellX, cellY, floorY } from './court';
import { dueBallSpeed } from './difficulty';
import { flyBall } from './flight';
import { carryBall } from './paddle';
import { addBall, leanOf, setLean, splitBall } from './spawn';
import { emit, type Ball, type Event, type State } from './state';
import { BALL, HELP, SERVE } from './tuning';
import { bricksLeft, nearestTarget } from './wall';

/** A ball this far under the floor is lost. */
const LOST_DEPTH = 24;

export function prepareServe(state: State): void {
  state.balls.length = state.rallyTicks = state.quietTicks = state.combo = 0;
  state.ballSpeed = dueBallSpeed(state);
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
  splitBall(state, ball, state.perks.twin);
}

function bendToNearestBrick(state: State, ball: Ball): void {
  const cell = nearestTarget(state, ball);
  if (cell === null) return;
  const rise = ball.y - cellY(state.court, cell);
  if (rise <= 0) return;
  const lean = leanOf(ball);
  const turn = Math.atan2(cellX(state.court, cell) - ball.x, rise) - lean;
  const bent = lean + clamp(turn, -HELP.bendPerTick, HELP.bendPerTick);
  // It steps over the upright leans that no ball may have.
  setLean(ball, Math.abs(bent) < BALL.leastLean ? Math.sign(turn) * BALL.leastLean : bent);
}

export function moveBalls(state: State, isServing: boolean, events: Event[]): void {
  const { balls } = state;
  const isHelped = bricksLeft(state) <= HELP.lastBricks;
  state.ballSpeed = lerp(state.ballSpeed, dueBallSpeed(state), BALL.speedEasing);
  // Backwards, so that balls can be added and removed on the way.
  for (let index = balls.length - 1; index >= 0; index--) {
    const ball = itemAt(balls, index);
    rememberPosition(ball);
    if (ball.holdTicks > 0) {
      holdBall(state, ball, isServing, events);
      continue;
    }
    if (isHelped && ball.directionY < 0) bendToNearestBrick(state, ball);
    flyBall(state, ball, state.ballSpeed * TICK_SECONDS, events);
    if (ball.y > floorY(state.court) + LOST_DEPTH) {
      balls.splice(index, 1);
      emit(events, 'ballLost', ball);
    }
  }
}

import { moveAhead, rememberPosition } from '../../../engine/sim/body';
import { lerp } from '../../../engine/sim/math';
import { secondsToTicks, TICK_SECONDS } from '../../../engine/sim/time';
import { PLANES } from '../content/planes';
import { conditionsOf } from '../content/twists';
import type { State } from './state';
import { BOOST_SPEED_SCALE, IDLE_SECONDS, ROLL_SHARE } from './tuning';

export function livesLeft(state: State): number {
  return conditionsOf(state).lives - state.hitSeconds.length;
}

export function isIdle({ held }: State): boolean {
  return held.ticks >= secondsToTicks(IDLE_SECONDS);
}

export function planeSpeed(state: State, bank = state.plane.bank): number {
  const { speed, turningSpeed } = PLANES[state.plane.kind];
  const boost = state.powerTicks.boost > 0 ? BOOST_SPEED_SCALE : 1;
  return lerp(speed, turningSpeed, bank) * boost * conditionsOf(state).speedScale;
}

/** In radians a second. A boost does not change it. */
export function planeTurnRate({ plane }: State): number {
  const { turningSpeed, turnRadius } = PLANES[plane.kind];
  return turningSpeed / turnRadius;
}

export function flyPlane(state: State, turn: number): void {
  const { plane, held } = state;
  rememberPosition(plane);
  if (state.downTicks > 0) return;
  held.ticks = turn === held.turn ? held.ticks + 1 : 0;
  held.turn = turn;
  plane.bank = lerp(plane.bank, Math.abs(turn), ROLL_SHARE);
  plane.heading += turn * planeTurnRate(state) * TICK_SECONDS;
  moveAhead(plane, plane.heading, planeSpeed(state) * TICK_SECONDS);
}

import { moveAhead, rememberPosition } from '../../../engine/sim/body';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { PLANES } from '../content/planes';
import type { State } from './state';
import { BOOST_SPEED_SCALE } from './tuning';

export function planeSpeed({ plane, powerTicks }: State): number {
  return PLANES[plane.kind].speed * (powerTicks.boost > 0 ? BOOST_SPEED_SCALE : 1);
}

/** In radians a second. A boost does not change it. */
export function planeTurnRate({ plane }: State): number {
  const { speed, turnRadius } = PLANES[plane.kind];
  return speed / turnRadius;
}

export function flyPlane(state: State, turn: number): void {
  const { plane } = state;
  rememberPosition(plane);
  if (state.downTicks > 0) return;
  plane.turn = turn;
  plane.heading += turn * planeTurnRate(state) * TICK_SECONDS;
  moveAhead(plane, plane.heading, planeSpeed(state) * TICK_SECONDS);
}

// A gun can fire by itself, so a daily scores only while its ship is steered. Otherwise a ship left
// alone, or spinning on one key, could earn a medal by luck.
import type { Pilot } from './input';
import type { State } from './state';
import { IDLE_TICKS } from './tuning';

export function watchSteering(state: State, { facing, turn, course = 0, thrust }: Pilot): void {
  const { steering } = state;
  const nose = facing ?? turn;
  if (nose !== steering.nose || course !== steering.course || thrust !== steering.thrust) {
    state.steering = { nose, course, thrust, heldTicks: 0 };
  } else if (state.restTicks === 0) {
    steering.heldTicks++;
  }
}

export function isIdle({ steering }: State): boolean {
  return steering.heldTicks >= IDLE_TICKS;
}

// A gun can fire by itself, so a daily scores only while its ship is steered. Otherwise a ship left
// alone, or spinning on one key, could earn a medal by luck.
import type { Event } from './events';
import type { Pilot } from './input';
import type { State } from './state';
import { IDLE_TICKS } from './tuning';

export function watchSteering(state: State, pilot: Pilot, events: Event[]): void {
  const { facing, turn, course = 0, thrust } = pilot;
  const wasIdle = isIdle(state);
  const { steering } = state;
  const nose = facing ?? turn;
  if (nose !== steering.nose || course !== steering.course || thrust !== steering.thrust) {
    state.steering = { nose, course, thrust, heldTicks: 0 };
  } else if (state.restTicks === 0) {
    steering.heldTicks++;
  }
  if (isIdle(state) !== wasIdle) events.push({ kind: 'idleChanged' });
}

export function isIdle({ steering }: State): boolean {
  return steering.heldTicks >= IDLE_TICKS;
}

import { removeWhere } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import { runTimers } from '../../../engine/sim/timers';
import { stepClock } from './clock';
import { collideMissiles, stepChain } from './collisions';
import type { Event } from './events';
import type { Input } from './input';
import { flyMissiles, launchMissiles } from './missiles';
import { stepPickups } from './pickups';
import { flyPlane } from './plane';
import type { State } from './state';
import { DOWN_SECONDS } from './tuning';

export function step(state: State, input: Input, events: Event[]): void {
  flyPlane(state, input.turn);
  flyMissiles(state, events);
  if (state.downTicks > 0) {
    state.downTicks++;
    state.isOver = state.downTicks > secondsToTicks(DOWN_SECONDS);
  } else if (!state.isOver) {
    runTimers(state.powerTicks);
    stepChain(state, events);
    stepClock(state, events);
    stepPickups(state, events);
    launchMissiles(state, events);
    collideMissiles(state, events);
  }
  removeWhere(state.missiles, (missile) => missile.isGone);
}

import { rememberPosition } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { clearTimers } from '../../../engine/sim/timers';
import { isHarmful, PICKUP_IDS, PICKUPS, type PickupId } from '../content/pickups';
import { changeCombo, endComboIf } from './combo';
import { floorY } from './court';
import { emit, type Event } from './events';
import { modified } from './modifiers';
import { paddleTouches } from './paddle';
import { award, brickPoints } from './score';
import { splitBall } from './spawn';
import type { State } from './state';
import { LIVES, PICKUP, SCORE } from './tuning';

/** How long a pickup lasts in this run. */
export function durationTicks(state: State, id: PickupId): number {
  const scale = isHarmful(id) ? 1 : modified(state, 'pickupDurationScale');
  return Math.round((PICKUPS[id].durationTicks ?? 0) * scale);
}

function collect(state: State, id: PickupId, events: Event[]): void {
  const { grants, group } = PICKUPS[id];
  const [ball] = state.balls;
  if (grants?.bricks) {
    award(state, grants.bricks * brickPoints(state));
    return emit(events, 'coin', state.paddle);
  }
  endComboIf(state, 'pickupEndsCombo', events);
  if (grants?.lives) state.lives = Math.min(LIVES.max, state.lives + grants.lives);
  if (grants?.balls && ball) splitBall(state, ball, grants.balls);
  for (const other of PICKUP_IDS) {
    if (group && PICKUPS[other].group === group) state.timers[other] = 0;
  }
  state.timers[id] = durationTicks(state, id);
  if (!isHarmful(id)) {
    state.counts.pickups++;
    award(state, SCORE.pickup);
  }
  events.push({ kind: 'pickup', pickup: id });
}

/** Returns whether it is still falling. */
function movePickup(state: State, pickup: State['pickups'][number], events: Event[]): boolean {
  const { paddle, court } = state;
  const pull = isHarmful(pickup.kind) ? 0 : modified(state, 'magnetSpeed') * TICK_SECONDS;
  rememberPosition(pickup);
  pickup.x += clamp(paddle.x - pickup.x, -pull, pull);
  pickup.y += PICKUP.fallSpeed * court.speedScale * TICK_SECONDS;
  if (paddleTouches(state, pickup, PICKUP.radius)) collect(state, pickup.kind, events);
  else if (pickup.y <= floorY(court) + PICKUP.radius) return true;
  else if (pickup.kind === 'coin') {
    changeCombo(state, modified(state, 'comboPerMissedCoin'));
    emit(events, 'coinLost', pickup);
  }
  return false;
}

export function movePickups(state: State, events: Event[]): void {
  removeWhere(state.pickups, (pickup) => !movePickup(state, pickup, events));
}

/** Ends every pickup, whether running or still falling. */
export function clearPickups(state: State): void {
  clearTimers(state.timers);
  state.pickups.length = 0;
}

import { rememberPosition } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { award } from './bricks';
import { floorY } from './court';
import { paddleTouches } from './paddle';
import { splitBall } from './spawn';
import { TIMED_PICKUPS, type Event, type PickupKind, type State, type TimedPickup } from './state';
import { LIVES, PERK, PICKUP, SCORE } from './tuning';

export function fullTicks(state: State, kind: TimedPickup): number {
  const stretch = kind === 'narrow' ? 1 : 1 + state.perks.lasting * PERK.lastingTime;
  return Math.round(PICKUP.ticks[kind] * stretch);
}

function collect(state: State, kind: PickupKind, events: Event[]): void {
  const { timers, balls } = state;
  if (kind === 'life') {
    state.lives = Math.min(LIVES.most, state.lives + 1);
  } else if (kind === 'multiball') {
    const [ball] = balls;
    if (ball) splitBall(state, ball, 2);
  } else {
    if (kind === 'wide' || kind === 'narrow') timers.wide = timers.narrow = 0;
    timers[kind] = fullTicks(state, kind);
  }
  if (kind !== 'narrow') {
    state.counts.pickups++;
    award(state, SCORE.pickup);
  }
  events.push({ kind: 'pickup', pickup: kind });
}

export function movePickups(state: State, events: Event[]): void {
  const { pickups, paddle, court } = state;
  const pull = state.perks.magnet * PERK.magnetSpeed * TICK_SECONDS;
  for (let index = pickups.length - 1; index >= 0; index--) {
    const pickup = itemAt(pickups, index);
    rememberPosition(pickup);
    pickup.y += PICKUP.fallSpeed * court.pace * TICK_SECONDS;
    if (pickup.kind !== 'narrow') pickup.x += clamp(paddle.x - pickup.x, -pull, pull);
    const isCaught = paddleTouches(state, pickup, PICKUP.radius);
    if (isCaught) collect(state, pickup.kind, events);
    if (isCaught || pickup.y > floorY(court) + PICKUP.radius) pickups.splice(index, 1);
  }
}

export function runTimers({ timers }: State): void {
  // By index: `for…of` here makes an iterator every tick.
  for (let index = 0; index < TIMED_PICKUPS.length; index++) {
    const kind = itemAt(TIMED_PICKUPS, index);
    if (timers[kind] > 0) timers[kind]--;
  }
}

/** Ends every pickup, whether at work or still falling. */
export function clearPickups(state: State): void {
  for (const kind of TIMED_PICKUPS) state.timers[kind] = 0;
  state.pickups.length = 0;
}

import { itemAt } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { chance, pick, random } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import type { Event } from './events';
import { gainLife, hasExtras } from './score';
import { bodyAt, driftAndAge, nearestShip, shift } from './space';
import { POWERS, type PickupKind, type Rock, type State, type Target } from './state';
import { PICKUPS } from './tuning';

export function dropPickup(state: State, from: Target, kind: PickupKind): void {
  const body = bodyAt(from, random(from) * FULL_TURN, PICKUPS.speed);
  state.pickups.push(Object.assign(body, { lifeTicks: PICKUPS.lifeTicks, kind }));
}

/** What a rock holds comes from its own generator, so it is the same whenever it breaks. */
export function dropFromRock(state: State, rock: Rock): void {
  if (!hasExtras(state) || !chance(rock, PICKUPS.dropChance)) return;
  dropPickup(state, rock, chance(rock, PICKUPS.lifeShare) ? 'life' : pick(rock, POWERS));
}

export function movePickups(state: State, events: Event[]): void {
  const { field } = state;
  for (let index = 0; index < state.pickups.length; index++) {
    const pickup = itemAt(state.pickups, index);
    driftAndAge(pickup, field);
    const ship = nearestShip(state, pickup);
    if (!ship) continue;
    const distance = wrappedDistance(pickup, ship, field);
    if (distance < PICKUPS.reach) {
      pickup.lifeTicks = 0;
      state.tally.pickups++;
      events.push({ kind: 'pickupTaken', at: pickup });
      if (pickup.kind === 'life') gainLife(state, events);
      else ship.powerTicks[pickup.kind] = PICKUPS.powerTicks;
    } else if (distance < PICKUPS.pullRadius || state.restTicks > 0) {
      shift(pickup, wrappedBearing(pickup, ship, field), PICKUPS.pullSpeed * TICK_SECONDS, field);
    }
  }
}

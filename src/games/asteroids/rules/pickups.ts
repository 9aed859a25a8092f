import { FULL_TURN } from '../../../engine/sim/math';
import { chance, pick, random } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import { POWER_IDS, type PickupKind } from '../content/pickups';
import { conditionsOf } from '../content/twists';
import type { Event } from './events';
import { gainLife } from './score';
import { bodyAt, driftAndAge, moveAlong, nearestShip } from './space';
import type { Rock, State, Target } from './state';
import { traitsOf } from './traits';
import { PICKUP } from './tuning';
import { hasSectors } from './waves';

export function dropPickup(state: State, from: Target, kind: PickupKind): void {
  const body = bodyAt(from, random(from) * FULL_TURN, PICKUP.speed);
  state.pickups.push(Object.assign(body, { lifeTicks: PICKUP.lifeTicks, kind }));
}

/** What a rock holds comes from its own generator, so it is the same whenever it breaks. */
export function dropFromRock(state: State, rock: Rock, dropRate: number): void {
  const dropChance = PICKUP.dropChance * dropRate * conditionsOf(state).dropScale;
  if (!hasSectors(state) || !chance(rock, dropChance)) return;
  dropPickup(state, rock, pick(rock, POWER_IDS));
}

export function movePickups(state: State, events: Event[]): void {
  const { field } = state;
  for (const pickup of state.pickups) {
    driftAndAge(pickup, field);
    const ship = nearestShip(state, pickup);
    if (!ship) continue;
    const { powerTime, pickupReach } = traitsOf(ship);
    const distance = wrappedDistance(pickup, ship, field);
    if (distance < PICKUP.reach) {
      pickup.lifeTicks = 0;
      state.counts.pickups++;
      events.push({ kind: 'pickupTaken', at: pickup });
      if (pickup.kind === 'life') gainLife(state, events);
      else ship.powerTicks[pickup.kind] = Math.round(PICKUP.powerTicks * powerTime);
    } else if (distance < PICKUP.pullRadius * pickupReach || state.restTicks > 0) {
      moveAlong(
        pickup,
        wrappedBearing(pickup, ship, field),
        PICKUP.pullSpeed * TICK_SECONDS,
        field,
      );
    }
  }
}

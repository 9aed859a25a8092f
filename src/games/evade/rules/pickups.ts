import { distanceBetween, pointAhead } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { pick, randomBetween } from '../../../engine/sim/random';
import { secondsToTicks } from '../../../engine/sim/time';
import { POWER_IDS, POWERS } from '../content/powers';
import type { Event } from './events';
import type { Pickup, State } from './state';
import { PICKUP, POINTS, REACH } from './tuning';

const GAP_TICKS = secondsToTicks(PICKUP.gapSeconds);

function addPickup(state: State): void {
  const isPower = state.tick % (GAP_TICKS * PICKUP.powerEvery) === 0;
  const bearing = randomBetween(state, 0, FULL_TURN);
  state.pickups.push({
    ...pointAhead(state.plane, bearing, randomBetween(state, PICKUP.nearest, PICKUP.farthest)),
    kind: isPower ? pick(state, POWER_IDS) : 'star',
    lifeTicks: secondsToTicks(PICKUP.lifeSeconds),
  });
}

function collect(state: State, { kind, x, y }: Pickup, events: Event[]): void {
  if (kind === 'star') {
    state.counts.stars++;
    state.score += POINTS.star;
    events.push({ kind: 'star', x, y, points: POINTS.star });
    return;
  }
  state.powerTicks[kind] = secondsToTicks(POWERS[kind].seconds);
  if (kind === 'flares') state.flares = pointAhead(state.plane, state.plane.heading, -REACH.pickup);
  events.push({ kind: 'power', power: kind, x, y });
}

export function stepPickups(state: State, events: Event[]): void {
  if (state.tick % GAP_TICKS === 0) addPickup(state);
  for (const pickup of state.pickups) {
    pickup.lifeTicks--;
    if (distanceBetween(pickup, state.plane) > REACH.pickup) continue;
    collect(state, pickup, events);
    pickup.lifeTicks = 0;
  }
  removeWhere(state.pickups, (pickup) => pickup.lifeTicks <= 0);
}

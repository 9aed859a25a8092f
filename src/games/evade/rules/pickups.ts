import { distanceBetween, pointAhead } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { pick, randomBetween } from '../../../engine/sim/random';
import { secondsToTicks } from '../../../engine/sim/time';
import { POWERS } from '../content/powers';
import { conditionsOf } from '../content/twists';
import type { Event } from './events';
import type { Pickup, State } from './state';
import { PICKUP, POINTS, REACH } from './tuning';

function addDuePickup(state: State): void {
  const { pickupSeconds, powerEvery, powers } = conditionsOf(state);
  const gapTicks = secondsToTicks(pickupSeconds);
  if (state.tick % gapTicks !== 0) return;
  const isPower = state.tick % (gapTicks * powerEvery) === 0;
  const heading = randomBetween(state, 0, FULL_TURN);
  state.pickups.push({
    ...pointAhead(state.plane, heading, randomBetween(state, PICKUP.nearest, PICKUP.farthest)),
    kind: isPower ? pick(state, powers) : 'star',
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
  state.counts.powers++;
  state.powerTicks[kind] = secondsToTicks(POWERS[kind].seconds);
  if (kind === 'flares') state.flares = pointAhead(state.plane, state.plane.heading, -REACH.pickup);
  events.push({ kind: 'power', power: kind, x, y });
}

export function stepPickups(state: State, events: Event[]): void {
  addDuePickup(state);
  for (const pickup of state.pickups) {
    pickup.lifeTicks--;
    if (distanceBetween(pickup, state.plane) > REACH.pickup) continue;
    collect(state, pickup, events);
    pickup.lifeTicks = 0;
  }
  removeWhere(state.pickups, (pickup) => pickup.lifeTicks <= 0);
}

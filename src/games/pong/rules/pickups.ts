// The party setting: pickups on the court, won by the last to hit the ball that meets them.
import type { Point } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { magnitude } from '../../../engine/sim/math';
import { pick, randomBetween } from '../../../engine/sim/random';
import { createBall, launch, rallySpeed } from './ball';
import { crossingLength, otherSeat } from './court';
import { wearOf } from './paddle';
import type { Event } from './signals';
import {
  PICKUPS,
  POWERS,
  type Ball,
  type Paddle,
  type Pickup,
  type Seat,
  type State,
} from './state';
import {
  MOST_BALLS,
  MOST_PICKUPS,
  PICKUP_GAP_TICKS,
  PICKUP_LEAST_APART,
  PICKUP_LIFE_TICKS,
  PICKUP_REACH,
  PICKUP_SPREAD_SHARE,
  PICKUP_WALL_MARGIN,
  POWER_TICKS,
  SPLIT_ANGLE,
} from './tuning';

function isWithin(a: Point, b: Point, distance: number): boolean {
  return magnitude(a.x - b.x, a.y - b.y) < distance;
}

/** Tries one place and kind. If either is taken, the next tick tries again. */
function offerPickup(state: State, events: Event[]): void {
  const { field, pickups } = state;
  const spread = (crossingLength(field) * PICKUP_SPREAD_SHARE) / 2;
  const x = field.width / 2 + randomBetween(state, -spread, spread);
  const y = randomBetween(state, PICKUP_WALL_MARGIN, field.height - PICKUP_WALL_MARGIN);
  const pickup = { kind: pick(state, PICKUPS), x, y, ageTicks: 0 };
  for (const other of pickups) {
    if (other.kind === pickup.kind || isWithin(other, pickup, PICKUP_LEAST_APART)) return;
  }
  pickups.push(pickup);
  state.nextPickupTicks = PICKUP_GAP_TICKS;
  events.push({ kind: 'pickupAppear', x, y });
}

/** The new ball is a slower one, so that one paddle has time to return both. */
function split(state: State, ball: Ball): void {
  if (state.balls.length >= MOST_BALLS) return;
  const twin = createBall(ball.x, ball.y);
  twin.hitter = ball.hitter;
  const angle = ball.velocityY > 0 ? -SPLIT_ANGLE : SPLIT_ANGLE;
  launch(twin, Math.sign(ball.velocityX), angle, rallySpeed(state, twin));
  state.balls.push(twin);
}

function award(
  state: State,
  { kind, x, y }: Pickup,
  ball: Ball,
  seat: Seat,
  events: Event[],
): void {
  if (kind === 'split') {
    split(state, ball);
  } else {
    const holder = kind === 'shrink' ? otherSeat(seat) : seat;
    state.paddles[holder].powerTicks[kind] = POWER_TICKS[kind];
  }
  events.push({ kind: 'pickup', pickup: kind, seat, x, y });
}

/** Says whether a ball took it. A serve belongs to nobody, and takes nothing. */
function collect(state: State, pickup: Pickup, events: Event[]): boolean {
  for (let index = 0; index < state.balls.length; index++) {
    const ball = itemAt(state.balls, index);
    if (ball.hitter === null || !isWithin(ball, pickup, PICKUP_REACH)) continue;
    award(state, pickup, ball, ball.hitter, events);
    return true;
  }
  return false;
}

function drainPowers({ powerTicks }: Paddle): void {
  for (let index = 0; index < POWERS.length; index++) {
    const power = itemAt(POWERS, index);
    if (powerTicks[power] > 0) powerTicks[power]--;
  }
}

/** For each tick of a rally: nothing runs out while the players wait for a serve. */
export function stepPickups(state: State, events: Event[]): void {
  const { pickups } = state;
  drainPowers(state.paddles[0]);
  drainPowers(state.paddles[1]);
  for (let index = pickups.length - 1; index >= 0; index--) {
    const pickup = itemAt(pickups, index);
    pickup.ageTicks++;
    if (pickup.ageTicks > PICKUP_LIFE_TICKS || collect(state, pickup, events)) {
      pickups.splice(index, 1);
    }
  }
  // None appear once the paddles are wearing away: fresh shields could keep a rally alive.
  if (pickups.length >= MOST_PICKUPS || wearOf(state) > 0) return;
  if (state.nextPickupTicks > 0) state.nextPickupTicks--;
  else offerPickup(state, events);
}

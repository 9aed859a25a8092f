// Pickups on the court. Each goes to the player who last hit the ball that touches it.
import { distanceBetween } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { pick, randomBetween } from '../../../engine/sim/random';
import { runTimers } from '../../../engine/sim/timers';
import { PICKUP_IDS } from '../content/pickups';
import { POWERS } from '../content/powers';
import { createBall, launch, rallySpeed } from './ball';
import { crossingLength, defenderOf, otherSeat } from './court';
import type { Event } from './events';
import { wearOf } from './paddle';
import type { Ball, Pickup, Seat, State } from './state';
import { PICKUP, SPLIT } from './tuning';

/** Tries one place and kind. If either is taken, the next tick tries again. */
function spawnPickup(state: State, events: Event[]): void {
  const { field, pickups } = state;
  const spread = (crossingLength(field) * PICKUP.spreadShare) / 2;
  const x = field.width / 2 + randomBetween(state, -spread, spread);
  const y = randomBetween(state, PICKUP.wallMargin, field.height - PICKUP.wallMargin);
  const pickup = { kind: pick(state, PICKUP_IDS), x, y, ageTicks: 0 };
  for (const other of pickups) {
    if (other.kind === pickup.kind || distanceBetween(other, pickup) < PICKUP.leastApart) return;
  }
  pickups.push(pickup);
  state.nextPickupTicks = PICKUP.gapTicks;
  events.push({ kind: 'pickupAppear', x, y });
}

/** The new ball starts at a serve's speed, so that one paddle has time to return both. */
function split(state: State, ball: Ball): void {
  if (state.balls.length >= SPLIT.mostBalls) return;
  const twin = createBall(ball.x, ball.y);
  twin.hitter = ball.hitter;
  const angle = ball.velocityY > 0 ? -SPLIT.angle : SPLIT.angle;
  launch(twin, Math.sign(ball.velocityX), angle, rallySpeed(state, twin, defenderOf(ball)));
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
    const { badge, durationTicks } = POWERS[kind];
    const holder = badge.isHazard ? otherSeat(seat) : seat;
    state.paddles[holder].powerTicks[kind] = durationTicks;
  }
  if (seat === 0) state.counts.pickups++;
  events.push({ kind: 'pickup', pickup: kind, seat, x, y });
}

/** Returns whether a ball took it. A serve has no hitter, so it takes nothing. */
function collect(state: State, pickup: Pickup, events: Event[]): boolean {
  for (const ball of state.balls) {
    if (ball.hitter === null || distanceBetween(ball, pickup) >= PICKUP.reach) continue;
    award(state, pickup, ball, ball.hitter, events);
    return true;
  }
  return false;
}

/** Called only during a rally, so that nothing runs out while the players wait for a serve. */
export function stepPickups(state: State, events: Event[]): void {
  const { pickups } = state;
  for (const paddle of state.paddles) runTimers(paddle.powerTicks);
  for (const pickup of pickups) pickup.ageTicks++;
  removeWhere(
    pickups,
    (pickup) => pickup.ageTicks > PICKUP.lifeTicks || collect(state, pickup, events),
  );
  // None appear once the paddles are wearing away: fresh shields could keep a rally alive.
  if (pickups.length >= PICKUP.mostOnCourt || wearOf(state) > 0) return;
  if (state.nextPickupTicks > 0) state.nextPickupTicks--;
  else spawnPickup(state, events);
}

import { rememberPosition, teleport, type Body, type Point } from '../../../engine/sim/body';
import { zeroes } from '../../../engine/sim/list';
import { angleBetween, clamp, magnitude } from '../../../engine/sim/math';
import { cos, sin } from '../../../engine/sim/portable';
import { random } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown, runTimers } from '../../../engine/sim/timers';
import { wrappedDistance } from '../../../engine/sim/wrap';
import { POWER_IDS } from '../content/pickups';
import { fireGun } from './bullets';
import { targetTouching } from './contact';
import { damageTarget, hurtShip, isVulnerable } from './damage';
import type { Event } from './events';
import { outlineOf } from './hulls';
import type { Pilot } from './input';
import { launchMissile } from './missiles';
import { bodyAt, clearanceAt, drift, pushAway } from './space';
import type { Ship, State, Target } from './state';
import { JUMP, RESPAWN, SHIP } from './tuning';

export function createShip(): Ship {
  return Object.assign(bodyAt({ x: 0, y: 0 }, 0, 0), {
    heading: 0,
    previousHeading: 0,
    thrust: 0,
    course: 0,
    isFlying: true,
    downTicks: 0,
    safeTicks: 0,
    gunCooldownTicks: 0,
    missileCooldownTicks: 0,
    jumpCooldownTicks: 0,
    powerTicks: zeroes(POWER_IDS),
  });
}

function stopAt(ship: Ship, x: number, y: number): void {
  teleport(ship, x, y);
  ship.velocityX = ship.velocityY = 0;
}

/** Puts a ship at rest in the centre; of two, each goes to its own player's side of it. */
export function moveToSpawnPoint({ field, ships }: State, ship: Ship): void {
  const side = ships.indexOf(ship) * 2 - (ships.length - 1);
  stopAt(ship, field.width / 2 + side * SHIP.spawnOffset, field.height / 2);
  if (side !== 0) ship.heading = ship.previousHeading = side < 0 ? Math.PI : 0;
}

function turn(ship: Ship, pilot: Pilot): void {
  const most = SHIP.stickTurnRate * TICK_SECONDS;
  ship.previousHeading = ship.heading;
  ship.heading +=
    pilot.facing === undefined
      ? pilot.turn * SHIP.keyTurnRate * TICK_SECONDS
      : clamp(angleBetween(ship.heading, pilot.facing), -most, most);
}

function accelerate(ship: Ship, pilot: Pilot): void {
  ship.thrust = pilot.thrust;
  ship.course = pilot.course ?? ship.heading;
  const gain = ship.thrust * SHIP.acceleration * TICK_SECONDS;
  ship.velocityX += cos(ship.course) * gain;
  ship.velocityY += sin(ship.course) * gain;

  const speed = magnitude(ship.velocityX, ship.velocityY);
  if (speed === 0) return;
  const loss = (speed * SHIP.drag + (ship.thrust > 0 ? 0 : SHIP.braking)) * TICK_SECONDS;
  const kept = clamp(speed - loss, 0, SHIP.topSpeed) / speed;
  ship.velocityX *= kept;
  ship.velocityY *= kept;
}

/** Hyperspace: tries some random places away from the edges, and goes to the clearest. */
function jump(state: State, ship: Ship, events: Event[]): void {
  const { field } = state;
  const from: Point = { x: ship.x, y: ship.y };
  let mostClearance = -Infinity;
  for (let tried = 0; tried < JUMP.placesTried; tried++) {
    const x = field.width * (0.15 + 0.7 * random(state));
    const place = { x, y: field.height * (0.15 + 0.7 * random(state)) };
    const distance = wrappedDistance(from, place, field);
    const clearance = Math.min(clearanceAt(state, place), distance - JUMP.departureRadius);
    if (clearance <= mostClearance) continue;
    mostClearance = clearance;
    stopAt(ship, place.x, place.y);
  }
  ship.jumpCooldownTicks = JUMP.cooldownTicks;
  ship.safeTicks = Math.max(ship.safeTicks, JUMP.safeTicks);
  state.counts.jumps++;
  events.push({ kind: 'jumped', at: ship, from });
}

function runShipTimers(state: State, ship: Ship): void {
  ship.safeTicks = countDown(ship.safeTicks);
  ship.gunCooldownTicks = countDown(ship.gunCooldownTicks);
  ship.missileCooldownTicks = countDown(ship.missileCooldownTicks);
  ship.jumpCooldownTicks = countDown(ship.jumpCooldownTicks);
  // Powers stop running down between rounds, when there is nothing to use them on.
  if (state.restTicks === 0) runTimers(ship.powerTicks);
}

export function flyShip(
  state: State,
  ship: Ship,
  seat: number,
  pilot: Pilot,
  events: Event[],
): void {
  runShipTimers(state, ship);
  if (pilot.isJumping && ship.jumpCooldownTicks === 0) jump(state, ship, events);
  turn(ship, pilot);
  accelerate(ship, pilot);
  drift(ship, state.field);
  if (state.restTicks > 0) return;
  if (pilot.isFiring && ship.gunCooldownTicks === 0) fireGun(state, ship, seat, events);
  if (ship.powerTicks.missiles > 0 && ship.missileCooldownTicks === 0) {
    launchMissile(state, ship, seat, events);
  }
}

export function crashShip(state: State, ship: Ship, events: Event[]): void {
  const target = isVulnerable(state, ship) && targetTouching(state, ship);
  if (!target) return;
  hurtShip(state, ship, events);
  damageTarget(state, target, ship, SHIP.rammingDamage, events);
}

function isFlying(ship: Ship): boolean {
  return ship.isFlying;
}

/** Whether a wrecked ship is due back, and waits only for room. */
export function isDueToRespawn(state: State, ship: Ship): boolean {
  if (ship.isFlying || ship.downTicks <= RESPAWN.delayTicks) return false;
  return state.lives > (state.ships.some(isFlying) ? 1 : 0);
}

function pushAside({ field }: State, targets: readonly Target[], from: Body): void {
  for (const target of targets) {
    const clear = outlineOf(target).radius + RESPAWN.clearance + 10;
    const pushed = wrappedDistance(from, target, field) + RESPAWN.pushSpeed * TICK_SECONDS;
    pushAway(target, from, Math.min(clear, pushed), field);
  }
}

export function awaitRespawn(state: State, ship: Ship, events: Event[]): void {
  ship.downTicks++;
  rememberPosition(ship);
  if (!isDueToRespawn(state, ship)) return;
  moveToSpawnPoint(state, ship);
  if (clearanceAt(state, ship) >= RESPAWN.clearance) {
    ship.isFlying = true;
    ship.safeTicks = SHIP.safeTicks;
    ship.jumpCooldownTicks = 0;
    events.push({ kind: 'shipSpawned', at: ship });
  } else if (ship.downTicks > RESPAWN.pushAfterTicks) {
    // In a crowded round the centre might never clear by itself.
    pushAside(state, state.rocks, ship);
    pushAside(state, state.enemies, ship);
  }
}

import type { Point } from '../../../engine/sim/body';
import { zeroes } from '../../../engine/sim/list';
import { angleBetween, clamp, magnitude } from '../../../engine/sim/math';
import { cos, sin } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown, runTimers } from '../../../engine/sim/timers';
import { wrappedDistance } from '../../../engine/sim/wrap';
import { POWER_IDS } from '../content/pickups';
import type { Model } from '../content/ships';
import { assistedAim } from './aim-assist';
import { targetTouching } from './contact';
import { damageTarget, hurtShip, isVulnerable } from './damage';
import { runDevices } from './devices';
import type { Event } from './events';
import { addBlast, fireGun } from './gun';
import { watchSteering } from './idle';
import type { Pilot } from './input';
import { launchMissile } from './missiles';
import { stopAt } from './respawn';
import { bodyAt, clearanceAt, drift, randomPlace } from './space';
import { RECHARGES, type Ship, type State } from './state';
import { traitsOf } from './traits';
import { JUMP, MISSILE, RAM, SHIP } from './tuning';
import { hasSectors } from './waves';

export function createShip(model: Model, upgrades: Ship['upgrades'] = []): Ship {
  return Object.assign(bodyAt({ x: 0, y: 0 }, 0, 0), {
    heading: 0,
    previousHeading: 0,
    model,
    upgrades,
    thrust: 0,
    course: 0,
    isFlying: true,
    downTicks: 0,
    reviveTicks: 0,
    volleys: 0,
    safeTicks: 0,
    gunCooldownTicks: 0,
    missileCooldownTicks: 0,
    jumpCooldownTicks: 0,
    powerTicks: zeroes(POWER_IDS),
    rechargeTicks: zeroes(RECHARGES),
  });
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
  const { thrust, topSpeed } = traitsOf(ship);
  ship.thrust = pilot.thrust;
  ship.course = pilot.course ?? ship.heading;
  const gain = ship.thrust * SHIP.acceleration * thrust * TICK_SECONDS;
  ship.velocityX += cos(ship.course) * gain;
  ship.velocityY += sin(ship.course) * gain;

  const speed = magnitude(ship.velocityX, ship.velocityY);
  if (speed === 0) return;
  const loss = (speed * SHIP.drag + (ship.thrust > 0 ? 0 : SHIP.braking)) * TICK_SECONDS;
  const kept = clamp(speed - loss, 0, SHIP.topSpeed * topSpeed) / speed;
  ship.velocityX *= kept;
  ship.velocityY *= kept;
}

export function jumpRechargeTicks(ship: Ship): number {
  return Math.round(JUMP.cooldownTicks / traitsOf(ship).jumpRate);
}

/** Hyperspace: tries some random places away from the edges, and goes to the clearest. */
function jump(state: State, ship: Ship, seat: number, events: Event[]): void {
  const { field } = state;
  const from: Point = { x: ship.x, y: ship.y };
  let mostClearance = -Infinity;
  for (let tried = 0; tried < JUMP.placesTried; tried++) {
    const place = randomPlace(field, state, JUMP.edgeMargin);
    const distance = wrappedDistance(from, place, field);
    const clearance = Math.min(clearanceAt(state, place), distance - JUMP.departureRadius);
    if (clearance <= mostClearance) continue;
    mostClearance = clearance;
    stopAt(ship, place.x, place.y);
  }
  const { jumpBlastRadius } = traitsOf(ship);
  if (jumpBlastRadius > 0) addBlast(state, from, jumpBlastRadius, seat);
  ship.jumpCooldownTicks = jumpRechargeTicks(ship);
  ship.safeTicks = Math.max(ship.safeTicks, JUMP.safeTicks);
  state.counts.jumps++;
  events.push({ kind: 'jumped', at: ship, from });
}

function runShipTimers(state: State, ship: Ship): void {
  ship.safeTicks = countDown(ship.safeTicks);
  ship.gunCooldownTicks = countDown(ship.gunCooldownTicks);
  ship.missileCooldownTicks = countDown(ship.missileCooldownTicks);
  ship.jumpCooldownTicks = countDown(ship.jumpCooldownTicks);
  runTimers(ship.rechargeTicks);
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
  if (state.twist) watchSteering(state, pilot, events);
  if (pilot.isJumping && ship.jumpCooldownTicks === 0) jump(state, ship, seat, events);
  turn(ship, pilot);
  accelerate(ship, pilot);
  drift(ship, state.field);
  if (state.restTicks > 0) return;
  if (pilot.isFiring && ship.gunCooldownTicks === 0) {
    const aim = pilot.isAssisted && hasSectors(state) ? assistedAim(state, ship) : ship.heading;
    fireGun(state, ship, seat, aim, events);
  }
  if (ship.powerTicks.missiles > 0 && ship.missileCooldownTicks === 0) {
    ship.missileCooldownTicks = MISSILE.cooldownTicks;
    launchMissile(state, ship, seat, events);
  }
  runDevices(state, ship, seat, events);
}

export function isRamReady(ship: Ship): boolean {
  return traitsOf(ship).ramRate > 0 && ship.rechargeTicks.ram === 0;
}

export function crashShip(state: State, ship: Ship, seat: number, events: Event[]): void {
  const target = isVulnerable(state, ship) && targetTouching(state, ship);
  if (!target) return;
  if (isRamReady(ship) && magnitude(ship.velocityX, ship.velocityY) > RAM.leastSpeed) {
    ship.rechargeTicks.ram = Math.round(RAM.rechargeTicks / traitsOf(ship).ramRate);
    ship.safeTicks = RAM.safeTicks;
    state.counts.rams++;
    addBlast(state, ship, RAM.blastRadius, seat);
    events.push({ kind: 'rammed', at: ship });
  } else {
    hurtShip(state, ship, events);
  }
  damageTarget(state, target, ship, SHIP.crashDamage, events);
}

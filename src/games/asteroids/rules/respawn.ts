// How a wrecked ship comes back: by itself, or revived by its partner.
import { rememberPosition, teleport, type Body } from '../../../engine/sim/body';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { wrappedDistance } from '../../../engine/sim/wrap';
import { bossOf, reachOf } from './bosses';
import type { Event } from './events';
import { isRock } from './hulls';
import { clearanceAt, nearestShip, pushAway } from './space';
import type { Ship, State, Target } from './state';
import { LIVES, RESPAWN, REVIVE, SHIP } from './tuning';

export function stopAt(ship: Ship, x: number, y: number): void {
  teleport(ship, x, y);
  ship.velocityX = ship.velocityY = 0;
}

/** At rest in the centre, or in the half that a boss is not in. Of two, each has its own side. */
export function moveToSpawnPoint(state: State, ship: Ship): void {
  const { field, ships } = state;
  const side = ships.indexOf(ship) * 2 - (ships.length - 1);
  const boss = bossOf(state);
  const share = boss ? 0.5 + Math.sign(field.width / 2 - boss.x) * RESPAWN.awayFromBoss : 0.5;
  stopAt(ship, field.width * share + side * SHIP.spawnOffset, field.height / 2);
  if (side !== 0) ship.heading = ship.previousHeading = side < 0 ? Math.PI : 0;
}

function isFlying(ship: Ship): boolean {
  return ship.isFlying;
}

/** Whether a wrecked ship is due back, and waits only for room. A partner gets time to revive it. */
export function isDueToRespawn({ ships, lives }: State, ship: Ship): boolean {
  const hasPartner = ships.some(isFlying);
  const delayTicks = hasPartner ? REVIVE.waitTicks : RESPAWN.delayTicks;
  return !ship.isFlying && ship.downTicks > delayTicks && lives > (hasPartner ? 1 : 0);
}

export function canBeRevived(state: State, ship: Ship): boolean {
  return !ship.isFlying && state.ships.some(isFlying) && !isDueToRespawn(state, ship);
}

function pushAside({ field }: State, targets: readonly Target[], from: Body): void {
  for (const target of targets) {
    const radius = isRock(target) ? target.outline.radius : reachOf(target);
    const pushed = wrappedDistance(from, target, field) + RESPAWN.pushSpeed * TICK_SECONDS;
    pushAway(target, from, Math.min(radius + RESPAWN.clearance + 10, pushed), field);
  }
}

function launch(ship: Ship, events: Event[]): void {
  ship.isFlying = true;
  ship.safeTicks = SHIP.safeTicks;
  ship.jumpCooldownTicks = 0;
  events.push({ kind: 'shipSpawned', at: ship });
}

/** A partner who stays by the wreck brings it back there, and wins back the ship that was lost. */
function awaitRevival(state: State, ship: Ship, events: Event[]): void {
  const partner = nearestShip(state, ship);
  const isTended = partner && wrappedDistance(partner, ship, state.field) < REVIVE.radius;
  ship.reviveTicks = isTended ? ship.reviveTicks + 1 : countDown(ship.reviveTicks);
  if (ship.reviveTicks < REVIVE.ticks) return;
  stopAt(ship, ship.x, ship.y);
  if (state.lives < LIVES.most) state.lives++;
  state.counts.revives++;
  launch(ship, events);
  events.push({ kind: 'revived', at: ship });
}

export function awaitRespawn(state: State, ship: Ship, events: Event[]): void {
  ship.downTicks++;
  rememberPosition(ship);
  if (canBeRevived(state, ship)) return awaitRevival(state, ship, events);
  if (!isDueToRespawn(state, ship)) return;
  moveToSpawnPoint(state, ship);
  if (clearanceAt(state, ship) >= RESPAWN.clearance) {
    launch(ship, events);
  } else if (ship.downTicks > RESPAWN.pushAfterTicks) {
    // In a crowded round the centre might never clear by itself.
    pushAside(state, state.rocks, ship);
    pushAside(state, state.enemies, ship);
  }
}

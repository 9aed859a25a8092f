import type { Point } from '../../../engine/sim/body';
import { createMissile, flyMissile, type Missile } from '../../../engine/sim/homing';
import { itemAt } from '../../../engine/sim/list';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import { isPresent, rockInPath, targetInPath } from './contact';
import { hurtShip, strike } from './damage';
import type { Event } from './events';
import { award } from './score';
import { nearestShip } from './space';
import type { Enemy, PlayerMissile, Ship, State, Target } from './state';
import { ENEMY_MISSILE, MISSILES, PLAYER_MISSILE } from './tuning';

/** The target that a missile is locked on, while it lives. */
export function targetOf(state: State, { targetId }: PlayerMissile): Target | undefined {
  for (let index = 0; index < state.enemies.length; index++) {
    const enemy = itemAt(state.enemies, index);
    if (enemy.id === targetId && isPresent(enemy)) return enemy;
  }
  for (let index = 0; index < state.rocks.length; index++) {
    const rock = itemAt(state.rocks, index);
    if (rock.id === targetId && !rock.isBroken) return rock;
  }
  return undefined;
}

/** The nearest, but enemies before rocks, and what no other missile is after before what is. */
function chooseTarget(state: State, from: Point): Target | undefined {
  let best: Target | undefined;
  let leastCost = Infinity;
  const consider = (target: Target, preference: number): void => {
    let cost = wrappedDistance(from, target, state.field) - preference;
    for (const other of state.missiles) {
      if (other.targetId === target.id) cost += MISSILES.claimedPenalty;
    }
    if (cost >= leastCost) return;
    leastCost = cost;
    best = target;
  };
  for (const enemy of state.enemies)
    if (isPresent(enemy)) consider(enemy, MISSILES.enemyPreference);
  for (const rock of state.rocks) if (!rock.isBroken) consider(rock, 0);
  return best;
}

export function launchMissile(state: State, ship: Ship, seat: number, events: Event[]): void {
  ship.missileCooldownTicks = MISSILES.cooldownTicks;
  const target = chooseTarget(state, ship);
  if (!target) return;
  const heading = wrappedBearing(ship, target, state.field);
  const missile = createMissile(ship, heading, MISSILES.fuelTicks);
  state.missiles.push(Object.assign(missile, { seat, targetId: target.id }));
  events.push({ kind: 'missileLaunched', at: ship });
}

export function moveMissiles(state: State, events: Event[]): void {
  for (let index = 0; index < state.missiles.length; index++) {
    const missile = itemAt(state.missiles, index);
    const target = targetOf(state, missile) ?? chooseTarget(state, missile);
    if (target) missile.targetId = target.id;
    const fate = flyMissile(missile, target, state.field, PLAYER_MISSILE);
    const struck = fate === 'hit' ? target : targetInPath(state, missile);
    if (struck) {
      state.tally.missileHits++;
      strike(state, struck, missile, MISSILES.damage, events);
    }
    if (struck || fate === 'spent') missile.fuelTicks = 0;
    if (isSpent(missile)) events.push({ kind: 'missileBurst', at: missile });
  }
}

export function launchEnemyMissile(state: State, from: Enemy, aim: number, events: Event[]): void {
  state.enemyMissiles.push(createMissile(from, aim, MISSILES.enemyFuelTicks));
  events.push({ kind: 'enemyMissileLaunched', at: from });
}

export function moveEnemyMissiles(state: State, events: Event[]): void {
  for (let index = 0; index < state.enemyMissiles.length; index++) {
    const missile = itemAt(state.enemyMissiles, index);
    if (isSpent(missile)) continue;
    const ship = nearestShip(state, missile);
    const fate = flyMissile(missile, ship, state.field, ENEMY_MISSILE);
    const isArmed = MISSILES.enemyFuelTicks - missile.fuelTicks > MISSILES.armingTicks;
    const rock = fate === 'flying' && isArmed && rockInPath(state, missile);
    if (ship && fate === 'hit') hurtShip(state, ship, events);
    if (rock) {
      state.tally.missilesLured++;
      strike(state, rock, missile, MISSILES.damage, events);
      const points = award(state, MISSILES.luredPoints, events);
      events.push({ kind: 'missileLured', at: missile, points });
    }
    if (rock || fate !== 'flying') missile.fuelTicks = 0;
    if (isSpent(missile)) events.push({ kind: 'enemyMissileBurst', at: missile });
  }
}

export function isSpent(missile: Missile): boolean {
  return missile.fuelTicks === 0;
}

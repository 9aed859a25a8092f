import type { Point } from '../../../engine/sim/body';
import { createMissile, flyMissile, type Missile } from '../../../engine/sim/homing';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import { isArmoured } from './bosses';
import { isPresent, rockInPath, targetInPath } from './contact';
import { damageTarget, hurtShip } from './damage';
import type { Event } from './events';
import { awardPoints } from './score';
import { nearestShip } from './space';
import type { PlayerMissile, Ship, State, Target } from './state';
import { strike } from './strikes';
import { ENEMY_MISSILE, MISSILE, PLAYER_MISSILE } from './tuning';

/** The target that a missile is locked on, while it lives. */
export function targetOf(state: State, { targetId }: PlayerMissile): Target | undefined {
  for (const enemy of state.enemies) if (enemy.id === targetId && isPresent(enemy)) return enemy;
  for (const rock of state.rocks) if (rock.id === targetId && !rock.isBroken) return rock;
  return undefined;
}

/** The nearest target, with a preference for enemies and for those that no missile has claimed. */
function chooseTarget(state: State, from: Point): Target | undefined {
  let best: Target | undefined;
  let leastCost = Infinity;
  const consider = (target: Target, preference: number): void => {
    let cost = wrappedDistance(from, target, state.field) - preference;
    for (const other of state.missiles) {
      if (other.targetId === target.id) cost += MISSILE.claimedPenalty;
    }
    if (cost >= leastCost) return;
    leastCost = cost;
    best = target;
  };
  for (const enemy of state.enemies) {
    if (isPresent(enemy) && !isArmoured(state, enemy)) consider(enemy, MISSILE.enemyPreference);
  }
  for (const rock of state.rocks) if (!rock.isBroken) consider(rock, 0);
  return best;
}

export function launchMissile(state: State, ship: Ship, seat: number, events: Event[]): void {
  const target = chooseTarget(state, ship);
  if (!target) return;
  const heading = wrappedBearing(ship, target, state.field);
  const missile = createMissile(ship, heading, MISSILE.fuelTicks);
  state.missiles.push(Object.assign(missile, { seat, targetId: target.id }));
  events.push({ kind: 'missileLaunched', at: ship });
}

export function moveMissiles(state: State, events: Event[]): void {
  for (const missile of state.missiles) {
    const target = targetOf(state, missile) ?? chooseTarget(state, missile);
    if (target) missile.targetId = target.id;
    const fate = flyMissile(missile, target, state.field, PLAYER_MISSILE);
    const struck = fate === 'hit' ? target : targetInPath(state, missile);
    if (struck) {
      state.counts.missileHits++;
      strike(state, struck, missile, MISSILE.damage, events);
    }
    if (struck || fate === 'spent') missile.fuelTicks = 0;
    if (isSpent(missile)) events.push({ kind: 'missileBurst', at: missile });
  }
}

export function moveEnemyMissiles(state: State, events: Event[]): void {
  const shipsHit: Ship[] = [];
  for (const missile of state.enemyMissiles) {
    if (isSpent(missile)) continue;
    const ship = nearestShip(state, missile);
    const fate = flyMissile(missile, ship, state.field, ENEMY_MISSILE);
    const isArmed = MISSILE.enemyFuelTicks - missile.fuelTicks > MISSILE.armingTicks;
    const rock = fate === 'flying' && isArmed && !state.isOver && rockInPath(state, missile);
    if (ship && fate === 'hit') shipsHit.push(ship);
    if (rock) {
      state.counts.missilesLured++;
      damageTarget(state, rock, missile, MISSILE.damage, events);
      const points = awardPoints(state, MISSILE.luredPoints);
      events.push({ kind: 'missileLured', at: missile, points });
    }
    if (rock || fate !== 'flying') missile.fuelTicks = 0;
    if (isSpent(missile)) events.push({ kind: 'enemyMissileBurst', at: missile });
  }
  // Ships are hurt last, since another missile may have broken the round's last rock.
  for (const ship of shipsHit) hurtShip(state, ship, events);
}

export function isSpent(missile: Missile): boolean {
  return missile.fuelTicks === 0;
}

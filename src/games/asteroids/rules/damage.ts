// What becomes of a rock, an enemy or a ship that is hit.
import { rememberPosition, type Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { angleBetween, FULL_TURN } from '../../../engine/sim/math';
import { polygonsOverlap } from '../../../engine/sim/polygon';
import { randomBetween } from '../../../engine/sim/random';
import { clearTimers } from '../../../engine/sim/timers';
import { wrappedBearing } from '../../../engine/sim/wrap';
import { ENEMIES } from '../content/enemies';
import { MATERIALS, ROCKS } from '../content/rocks';
import { BASE_TRAITS, type Traits } from '../content/traits';
import { addEnemyShot, isWindingUp, makeAttack } from './attacks';
import { beginNextPhase, isArmoured, isBoss, phaseFloor } from './bosses';
import type { Event } from './events';
import { addBlast } from './gun';
import { hullOf, isRock } from './hulls';
import { dropFromRock, dropPickup } from './pickups';
import { createRock } from './rocks';
import { awardKill, loseChain } from './score';
import { courseOf, placeAt, pushAway } from './space';
import type { Enemy, Rock, Ship, State, Target } from './state';
import { traitsOf } from './traits';
import { DEVICE, EMBER, SHIP } from './tuning';
import { isRoundWon } from './waves';
import { wearOf } from './wear';

function splitRock(state: State, rock: Rock): void {
  const sizes = MATERIALS[rock.material].pieces[rock.size];
  for (const [index, size] of sizes.entries()) {
    // Two pieces part to either side of the rock's course, and more fan out wider.
    const side = index * 2 - (sizes.length - 1);
    const course = courseOf(rock) + side * randomBetween(rock, 0.5, 1.5);
    const piece = createRock(state, rock, size, rock, course);
    state.rocks.push(piece);
    // A piece can stick out of its parent's outline, where a ship may be.
    for (const ship of state.ships) {
      const hull = hullOf(ship);
      if (ship.isFlying && polygonsOverlap(hull, ship, piece.outline, piece, state.field)) {
        pushAway(piece, ship, piece.outline.radius + hull.radius + 1, state.field);
        rememberPosition(piece);
      }
    }
  }
}

/** They start at the rock's rim, clear of the pieces, which would stop them. */
function spitEmbers(state: State, rock: Rock, count: number): void {
  for (let ember = 0; ember < count; ember++) {
    const heading = rock.heading + (ember / count) * FULL_TURN;
    const rim = { x: 0, y: 0, previousX: 0, previousY: 0 };
    placeAt(rim, rock, heading, EMBER.startRadius, state.field);
    addEnemyShot(state, rim, heading, EMBER.speed, EMBER.range);
  }
}

/** The player whose weapon made a hit. A crash or a hazard has none. */
type Shooter = number | undefined;

function traitsOfShooter({ ships }: State, shooter: Shooter): Readonly<Traits> {
  return shooter === undefined ? BASE_TRAITS : traitsOf(at(ships, shooter));
}

function breakRock(state: State, rock: Rock, shooter: Shooter, events: Event[]): void {
  rock.isBroken = true;
  if (state.lesson) {
    events.push({ kind: 'rockBroken', at: rock, points: 0 });
    return;
  }
  const { dropRate, chainGain } = traitsOfShooter(state, shooter);
  state.counts.rocks++;
  splitRock(state, rock);
  if (rock.size === 'large') spitEmbers(state, rock, MATERIALS[rock.material].embers ?? 0);
  if (rock.size !== 'small') dropFromRock(state, rock, dropRate);
  const points = awardKill(state, ROCKS[rock.size].points, events, chainGain);
  events.push({ kind: 'rockBroken', at: rock, points });
}

/** A boss takes the whole field with it. */
function clearField(state: State, events: Event[]): void {
  state.counts.bosses++;
  state.rocksToCome = state.comingRocks.length = 0;
  for (const enemy of state.enemies) enemy.health = 0;
  for (const rock of state.rocks) {
    if (!rock.isBroken) events.push({ kind: 'rockBroken', at: rock, points: 0 });
    rock.isBroken = true;
  }
}

function destroyEnemy(state: State, enemy: Enemy, shooter: Shooter, events: Event[]): void {
  const { spoils, lastAttack, blastRadius, points } = ENEMIES[enemy.kind];
  state.counts[enemy.kind]++;
  if (spoils) dropPickup(state, enemy, spoils);
  if (lastAttack) makeAttack(state, enemy, lastAttack, events);
  if (blastRadius) addBlast(state, enemy, blastRadius, shooter ?? 0);
  if (isBoss(enemy)) clearField(state, events);
  events.push({
    kind: 'enemyDestroyed',
    at: enemy,
    points: awardKill(state, points, events, traitsOfShooter(state, shooter).chainGain),
  });
}

function isShielded({ field }: State, enemy: Enemy, from: Point): boolean {
  const { shieldAngle } = ENEMIES[enemy.kind];
  if (!shieldAngle || isWindingUp(enemy)) return false;
  return Math.abs(angleBetween(enemy.heading, wrappedBearing(enemy, from, field))) < shieldAngle;
}

/** Says whether the hit destroyed it. */
export function damageTarget(
  state: State,
  target: Target,
  point: Point,
  damage: number,
  events: Event[],
  shooter?: Shooter,
): boolean {
  const dealt = damage * wearOf(state);
  if (isRock(target)) {
    target.health = Math.max(0, target.health - Math.max(1, dealt));
    if (target.health === 0) breakRock(state, target, shooter, events);
    else events.push({ kind: 'rockCracked', at: point });
    return target.isBroken;
  }
  if (isArmoured(state, target) || isShielded(state, target, point)) {
    events.push({ kind: 'deflected', at: point });
    return false;
  }
  const floor = phaseFloor(state, target);
  target.health = Math.max(floor, target.health - dealt);
  if (target.health === 0) destroyEnemy(state, target, shooter, events);
  else if (target.health === floor) beginNextPhase(state, target, events);
  else events.push({ kind: 'enemyHurt', at: point, enemy: target });
  return target.health === 0;
}

/** Every hazard asks this, so nothing can hurt a player who has already won the round. */
export function isVulnerable(state: State, ship: Ship): boolean {
  return ship.isFlying && ship.safeTicks === 0 && !state.lesson && !isRoundWon(state);
}

export function hasDeflector(ship: Ship): boolean {
  return traitsOf(ship).deflectorRate > 0 && ship.rechargeTicks.deflector === 0;
}

/** Spends a shield or, failing that, the deflector's charge. Says whether there was either. */
function absorbHit(ship: Ship): boolean {
  if (ship.powerTicks.shield > 0) {
    ship.powerTicks.shield = 0;
    return true;
  }
  if (!hasDeflector(ship)) return false;
  ship.rechargeTicks.deflector = Math.round(DEVICE.deflectorTicks / traitsOf(ship).deflectorRate);
  return true;
}

export function hurtShip(state: State, ship: Ship, events: Event[]): void {
  if (!isVulnerable(state, ship)) return;
  if (absorbHit(ship)) {
    ship.safeTicks = SHIP.safeTicks;
    events.push({ kind: 'shieldBroken', at: ship });
    return;
  }
  if (state.twist && state.isRoundFlawless) state.costlyRounds.push(state.round);
  ship.isFlying = state.isRoundFlawless = false;
  ship.downTicks = ship.reviveTicks = ship.thrust = 0;
  clearTimers(ship.powerTicks);
  state.lives = Math.max(0, state.lives - 1);
  state.counts.shipsLost++;
  loseChain(state);
  events.push({ kind: 'shipLost', at: ship });
}

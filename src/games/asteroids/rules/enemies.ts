import { rememberPosition } from '../../../engine/sim/body';
import { FULL_TURN, lerp } from '../../../engine/sim/math';
import { cos, sin } from '../../../engine/sim/portable';
import { random, randomBetween, type RandomSource } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import { ENEMIES, type EnemyKind } from '../content/enemies';
import type { Weapon } from '../content/enemy-spec';
import { fireVolley } from './attacks';
import type { Event } from './events';
import { bodyAt, courseOf, drift, moveAlong, nearestShip, setCourse } from './space';
import type { Enemy, Ship, State } from './state';
import { ENEMY, ROUND } from './tuning';

export function fullHealth(kind: EnemyKind, round: number): number {
  const earlierBosses = Math.ceil(round / ROUND.bossEvery) - 1;
  const { health, healthGain = 0 } = ENEMIES[kind];
  return health + healthGain * earlierBosses;
}

/** Marks where an enemy will come in: towards one end of the field, clear of thumbs and score. */
export function addEnemy(state: State, source: RandomSource, kind: EnemyKind): Enemy {
  const side = random(source) < 0.5 ? -1 : 1;
  const x = state.field.width * (0.5 + side * randomBetween(source, 0.2, 0.32));
  const y = state.field.height * randomBetween(source, 0.25, 0.7);
  const heading = random(source) * FULL_TURN;
  const enemy: Enemy = Object.assign(bodyAt({ x, y }, heading, ENEMIES[kind].speed), {
    heading,
    id: state.nextId++,
    random: source.random,
    kind,
    health: fullHealth(kind, state.round),
    warningTicks: ENEMY.warningTicks,
    ageTicks: 0,
    reloadTicks: ENEMY.firstShotTicks,
    volleys: 0,
  });
  state.enemies.push(enemy);
  return enemy;
}

function steer(state: State, enemy: Enemy, ship: Ship | undefined): void {
  const { movement, speed, spin } = ENEMIES[enemy.kind];
  if (movement.kind === 'chase' && ship) {
    const bearing = wrappedBearing(enemy, ship, state.field);
    const share = movement.agility * TICK_SECONDS;
    enemy.velocityX = lerp(enemy.velocityX, cos(bearing) * speed, share);
    enemy.velocityY = lerp(enemy.velocityY, sin(bearing) * speed, share);
  } else if (movement.kind === 'swerve' && enemy.ageTicks % movement.everyTicks === 0) {
    const turn = randomBetween(enemy, -movement.mostAngle, movement.mostAngle);
    setCourse(enemy, courseOf(enemy) + turn, speed);
  }
  enemy.heading += spin * TICK_SECONDS;
}

function reload(state: State, enemy: Enemy, { reloadTicks, leastReloadShare = 1 }: Weapon): void {
  const healthShare = enemy.health / fullHealth(enemy.kind, state.round);
  enemy.reloadTicks = Math.round(reloadTicks * lerp(leastReloadShare, 1, healthShare));
}

/** Counts down a warning. The mark slides away from a ship, and waits until it is clear. */
function runWarning(
  { field }: State,
  enemy: Enemy,
  blockingShip: Ship | undefined,
  events: Event[],
): void {
  if (blockingShip) {
    moveAlong(
      enemy,
      wrappedBearing(blockingShip, enemy, field),
      ENEMY.markSpeed * TICK_SECONDS,
      field,
    );
    rememberPosition(enemy);
  }
  if (enemy.warningTicks > 1 || !blockingShip) enemy.warningTicks--;
  if (enemy.warningTicks === 0) events.push({ kind: 'enemyArrived', at: enemy });
}

export function moveEnemies(state: State, events: Event[]): void {
  for (const enemy of state.enemies) {
    const { hull, weapon, stayTicks = Infinity } = ENEMIES[enemy.kind];
    const ship = nearestShip(state, enemy);
    const clearance = hull.radius + ENEMY.clearance;
    const isShipClose = ship && wrappedDistance(enemy, ship, state.field) < clearance;
    if (enemy.warningTicks > 0) {
      runWarning(state, enemy, isShipClose ? ship : undefined, events);
      continue;
    }

    enemy.ageTicks++;
    steer(state, enemy, ship);
    drift(enemy, state.field);
    enemy.reloadTicks = countDown(enemy.reloadTicks);
    if (enemy.ageTicks > stayTicks) {
      enemy.health = 0;
      events.push({ kind: 'enemyLeft', at: enemy });
    } else if (weapon && ship && !isShipClose && enemy.reloadTicks === 0) {
      fireVolley(state, enemy, weapon, ship, events);
      reload(state, enemy, weapon);
    }
  }
}

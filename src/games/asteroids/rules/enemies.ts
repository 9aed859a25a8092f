import type { Size } from '../../../engine/sim/body';
import { angleBetween, clamp, lerp, magnitude } from '../../../engine/sim/math';
import { randomBetween } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrappedBearing } from '../../../engine/sim/wrap';
import { ENEMIES } from '../content/enemies';
import { yieldToShip } from './arrivals';
import { isWindingUp, runWeapon } from './attacks';
import { bossOf, followBoss, isBoss, mountParts, reachOf } from './bosses';
import { rockInPath } from './contact';
import { damageTarget } from './damage';
import type { Event } from './events';
import { courseOf, drift, easeCourse, nearestShip, setCourse } from './space';
import type { Enemy, Ship, State } from './state';
import { BOSS, HAZARD } from './tuning';

/** Turns back at the edges, and slows to its own speed again after a dash. */
function patrol(enemy: Enemy, { width, height }: Size, speed: number): void {
  const margin = reachOf(enemy);
  const now = magnitude(enemy.velocityX, enemy.velocityY) || speed;
  const kept = lerp(1, speed / now, BOSS.braking * TICK_SECONDS);
  const inward = (velocity: number, place: number, span: number): number => {
    if (place < margin) return Math.abs(velocity);
    return place > span - margin ? -Math.abs(velocity) : velocity;
  };
  enemy.velocityX = inward(enemy.velocityX, enemy.x, width) * kept;
  enemy.velocityY = inward(enemy.velocityY, enemy.y, height) * kept;
}

function steer({ field }: State, enemy: Enemy, ship: Ship | undefined): void {
  const { movement, speed, spin, turnRate } = ENEMIES[enemy.kind];
  if (movement.kind === 'chase' && ship) {
    easeCourse(enemy, wrappedBearing(enemy, ship, field), speed, movement.agility);
  } else if (movement.kind === 'swerve' && enemy.ageTicks % movement.everyTicks === 0) {
    const turn = randomBetween(enemy, -movement.mostAngle, movement.mostAngle);
    setCourse(enemy, courseOf(enemy) + turn, speed);
  } else if (movement.kind === 'patrol') {
    patrol(enemy, field, speed);
  }
  enemy.heading += spin * TICK_SECONDS;
  if (!turnRate || !ship) return;
  const facing = isWindingUp(enemy) ? enemy.aim : wrappedBearing(enemy, ship, field);
  const most = turnRate * TICK_SECONDS;
  enemy.heading += clamp(angleBetween(enemy.heading, facing), -most, most);
}

/** Counts down a warning. The mark slides away from a ship, and waits until it is clear. */
function runWarning(state: State, enemy: Enemy, events: Event[]): void {
  const isBlocked = yieldToShip(state, enemy, reachOf(enemy));
  if (enemy.warningTicks > 1 || !isBlocked) enemy.warningTicks--;
  if (enemy.warningTicks > 0) return;
  if (isBoss(enemy)) mountParts(state, enemy, 0);
  events.push({ kind: 'enemyArrived', at: enemy });
}

function act(state: State, enemy: Enemy, events: Event[]): void {
  const { role, isCrushing, stayTicks = Infinity } = ENEMIES[enemy.kind];
  const ship = nearestShip(state, enemy);
  if (role !== 'part') {
    enemy.ageTicks++;
    steer(state, enemy, ship);
    drift(enemy, state.field);
  }
  const rock = isCrushing && !state.isOver && rockInPath(state, enemy);
  if (rock) damageTarget(state, rock, enemy, HAZARD.crushDamage, events);
  if (enemy.ageTicks > stayTicks) {
    enemy.health = 0;
    events.push({ kind: 'enemyLeft', at: enemy });
  } else if (ship) {
    runWeapon(state, enemy, ship, events);
  }
}

export function moveEnemies(state: State, events: Event[]): void {
  const boss = bossOf(state);
  // A boss is listed before its parts, so they follow it in the same tick.
  for (const enemy of state.enemies) {
    if (enemy.warningTicks > 0) runWarning(state, enemy, events);
    else act(state, enemy, events);
    if (boss && ENEMIES[enemy.kind].role === 'part') followBoss(state, enemy, boss);
  }
}

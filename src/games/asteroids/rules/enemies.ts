import { rememberPosition } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { FULL_TURN, lerp } from '../../../engine/sim/math';
import { random, randomBetween, type RandomSource } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import type { Event } from './events';
import { ENEMY_HULLS } from './hulls';
import { launchEnemyMissile } from './missiles';
import { bodyAt, countDown, courseOf, drift, nearestShip, setCourse, shift } from './space';
import type { Enemy, EnemyKind, Ship, State } from './state';
import { BOSS, ENEMIES, ENEMY, ROUND } from './tuning';

export function fullHealth(kind: EnemyKind, round: number): number {
  const earlierBosses = Math.ceil(round / ROUND.bossEvery) - 1;
  return ENEMIES[kind].health + (kind === 'boss' ? BOSS.healthGain * earlierBosses : 0);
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
  const { kind } = enemy;
  const { speed, spin } = ENEMIES[kind];
  if (kind === 'mine' && ship) {
    const bearing = wrappedBearing(enemy, ship, state.field);
    const share = ENEMY.mineAgility * TICK_SECONDS;
    enemy.velocityX = lerp(enemy.velocityX, Math.cos(bearing) * speed, share);
    enemy.velocityY = lerp(enemy.velocityY, Math.sin(bearing) * speed, share);
  } else if ((kind === 'saucer' || kind === 'scout') && enemy.ageTicks % ENEMY.swerveTicks === 0) {
    setCourse(enemy, courseOf(enemy) + randomBetween(enemy, -1.2, 1.2), speed);
  }
  enemy.heading += spin * TICK_SECONDS;
}

/** Fires shots side by side, `gap` radians apart, the middle of them along `aim`. */
function fireFan(state: State, enemy: Enemy, aim: number, shots: number, gap: number): void {
  for (let index = 0; index < shots; index++) {
    const body = bodyAt(enemy, aim + (index - (shots - 1) / 2) * gap, ENEMY.shotSpeed);
    state.enemyShots.push(Object.assign(body, { lifeTicks: ENEMY.shotLifeTicks }));
  }
}

/** The boss goes round three attacks: a ring, a fan at the ship, a missile. */
function attack(state: State, enemy: Enemy, ship: Ship, events: Event[]): void {
  const { kind } = enemy;
  const aim = wrappedBearing(enemy, ship, state.field);
  const volley = enemy.volleys++;
  const isBossMissile = kind === 'boss' && volley % 3 === 2 && volley < BOSS.armedVolleys;
  if (kind === 'carrier' || isBossMissile) return launchEnemyMissile(state, enemy, aim, events);

  if (kind !== 'boss') {
    const scoutError = ENEMY.scoutError / (1 + state.score / ENEMY.scoutSharpScore);
    const error = kind === 'scout' ? scoutError : Math.PI;
    fireFan(state, enemy, aim + randomBetween(enemy, -error, error), 1, 0);
  } else if (volley % 3 === 0) {
    fireFan(state, enemy, enemy.heading, BOSS.ringShots, FULL_TURN / BOSS.ringShots);
  } else {
    fireFan(state, enemy, aim, 3, BOSS.fanAngle);
  }
  events.push({ kind: 'enemyFired', at: enemy });
}

function reloadTicks(state: State, { kind, health }: Enemy): number {
  const vigour = kind === 'boss' ? health / fullHealth(kind, state.round) : 1;
  return Math.round(ENEMIES[kind].reloadTicks * lerp(BOSS.desperateReload, 1, vigour));
}

/** Counts down a warning. The mark slides away from a ship, and waits until it is clear. */
function approach(
  { field }: State,
  enemy: Enemy,
  inTheWay: Ship | undefined,
  events: Event[],
): void {
  if (inTheWay) {
    shift(enemy, wrappedBearing(inTheWay, enemy, field), ENEMY.markSpeed * TICK_SECONDS, field);
    rememberPosition(enemy);
  }
  if (enemy.warningTicks > 1 || !inTheWay) enemy.warningTicks--;
  if (enemy.warningTicks === 0) events.push({ kind: 'enemyArrived', at: enemy });
}

export function moveEnemies(state: State, events: Event[]): void {
  for (let index = 0; index < state.enemies.length; index++) {
    const enemy = itemAt(state.enemies, index);
    const ship = nearestShip(state, enemy);
    const clearance = ENEMY_HULLS[enemy.kind].radius + ENEMY.clearance;
    const isCrowded = ship && wrappedDistance(enemy, ship, state.field) < clearance;
    if (enemy.warningTicks > 0) {
      approach(state, enemy, isCrowded ? ship : undefined, events);
      continue;
    }

    enemy.ageTicks++;
    steer(state, enemy, ship);
    drift(enemy, state.field);
    enemy.reloadTicks = countDown(enemy.reloadTicks);
    if (enemy.ageTicks > ENEMIES[enemy.kind].stayTicks) {
      enemy.health = 0;
      events.push({ kind: 'enemyLeft', at: enemy });
    } else if (ship && !isCrowded && enemy.reloadTicks === 0 && ENEMIES[enemy.kind].reloadTicks) {
      attack(state, enemy, ship, events);
      enemy.reloadTicks = reloadTicks(state, enemy);
    }
  }
}

export function isGone(enemy: Enemy): boolean {
  return enemy.health === 0;
}

// Carries out an enemy's attacks, which are data in content/.
import type { Point } from '../../../engine/sim/body';
import { createMissile } from '../../../engine/sim/homing';
import { cycle } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { random, randomBetween } from '../../../engine/sim/random';
import { secondsToTicks } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import { DIFFICULTY_SPECS } from '../content/difficulties';
import { ENEMIES } from '../content/enemies';
import type { Attack, Weapon } from '../content/enemy-spec';
import { addEnemy } from './arrivals';
import type { Event } from './events';
import { abreast, bodyAt, nearestShip, placeAt, setCourse } from './space';
import type { Enemy, Ship, State } from './state';
import { ENEMY, LANCE, MISSILE } from './tuning';
import { threatOf } from './waves';

export function weaponOf({ kind, phase }: Enemy): Weapon | undefined {
  return ENEMIES[kind].phases?.[phase]?.weapon ?? ENEMIES[kind].weapon;
}

export function nextAttack({ volleys }: Enemy, { attacks, later }: Weapon): Attack {
  return cycle(later && volleys >= later.afterVolleys ? later.attacks : attacks, volleys);
}

/** Its aim is fixed, and its next attack is on show. */
export function isWindingUp(enemy: Enemy): boolean {
  return enemy.reloadTicks < (weaponOf(enemy)?.windUpTicks ?? 0);
}

export function addEnemyShot(
  state: State,
  from: Point,
  heading: number,
  speed: number,
  range: number,
): void {
  const pace =
    speed * DIFFICULTY_SPECS[state.difficulty].shotSpeed * threatOf(state.round).shotSpeed;
  state.enemyShots.push(
    Object.assign(bodyAt(from, heading, pace), { lifeTicks: secondsToTicks(range / pace) }),
  );
}

/** The headings of an attack's shots, about the enemy's aim. The view announces the same ones. */
export function shotOffsets(attack: Attack): number[] {
  if (attack.kind !== 'fan' && attack.kind !== 'ring') return [0];
  const { shots } = attack;
  const gapAngle = attack.kind === 'fan' ? attack.gapAngle : FULL_TURN / shots;
  return abreast(shots, gapAngle);
}

function fireShots(state: State, enemy: Enemy, attack: Attack, aim: number): void {
  for (const offset of shotOffsets(attack))
    addEnemyShot(state, enemy, aim + offset, ENEMY.shotSpeed, ENEMY.shotRange);
}

export function launchEnemyMissile(state: State, from: Enemy, aim: number, events: Event[]): void {
  state.enemyMissiles.push(createMissile(from, aim, MISSILE.enemyFuelTicks));
  events.push({ kind: 'enemyMissileLaunched', at: from });
}

function releaseMines(state: State, enemy: Enemy, count: number): void {
  for (let index = 0; index < count; index++) {
    const mine = addEnemy(state, enemy, 'mine', enemy);
    const heading = enemy.heading + (index / count) * FULL_TURN;
    placeAt(mine, enemy, heading, ENEMIES[enemy.kind].hull.radius, state.field);
    setCourse(mine, heading, ENEMIES.mine.speed);
    mine.warningTicks = ENEMY.shortWarningTicks;
  }
}

export function makeAttack(state: State, enemy: Enemy, attack: Attack, events: Event[]): void {
  switch (attack.kind) {
    case 'missile':
      return launchEnemyMissile(state, enemy, enemy.aim, events);
    case 'shot': {
      const error = attack.mostError / (1 + state.score / (attack.halvingScore ?? Infinity));
      fireShots(state, enemy, attack, enemy.aim + randomBetween(enemy, -error, error));
      break;
    }
    case 'fan':
      fireShots(state, enemy, attack, enemy.aim);
      break;
    case 'ring':
      fireShots(state, enemy, attack, enemy.heading);
      break;
    case 'lance':
      for (const speed of LANCE.speeds) addEnemyShot(state, enemy, enemy.aim, speed, LANCE.range);
      break;
    case 'dash':
      setCourse(enemy, enemy.aim, attack.speed);
      break;
    case 'brood':
      releaseMines(state, enemy, attack.mines);
      break;
    case 'blink':
      events.push({ kind: 'enemyLeft', at: { ...enemy } });
      placeAt(
        enemy,
        nearestShip(state, enemy) ?? enemy,
        random(enemy) * FULL_TURN,
        ENEMY.blinkDistance,
        state.field,
      );
      enemy.warningTicks = ENEMY.shortWarningTicks;
      return;
  }
  events.push({ kind: 'enemyFired', at: enemy, attack: attack.kind });
}

export function runWeapon(state: State, enemy: Enemy, ship: Ship, events: Event[]): void {
  const weapon = weaponOf(enemy);
  if (!weapon) return;
  const { reloadTicks, windUpTicks = 0, tripRadius } = weapon;
  if (enemy.reloadTicks === windUpTicks) {
    const distance = wrappedDistance(enemy, ship, state.field);
    // An attack with no warning is never made at point-blank range.
    const leastDistance = windUpTicks > 0 ? 0 : ENEMIES[enemy.kind].hull.radius + ENEMY.clearance;
    if (distance < leastDistance || distance > (tripRadius ?? Infinity)) return;
    enemy.aim = wrappedBearing(enemy, ship, state.field);
    if (windUpTicks > 0) events.push({ kind: 'enemyWindsUp', at: enemy });
  }
  if (enemy.reloadTicks > 0) {
    enemy.reloadTicks = countDown(enemy.reloadTicks);
    return;
  }
  makeAttack(state, enemy, nextAttack(enemy, weapon), events);
  enemy.volleys++;
  const restTicks =
    (reloadTicks - windUpTicks) *
    DIFFICULTY_SPECS[state.difficulty].reload *
    threatOf(state.round).reload;
  enemy.reloadTicks = windUpTicks + Math.round(restTicks);
  if (tripRadius) enemy.health = 0;
}

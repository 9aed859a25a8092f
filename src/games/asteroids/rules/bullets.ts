import { MISS, sweepPoint } from '../../../engine/sim/polygon';
import { cos, sin } from '../../../engine/sim/portable';
import { ENEMIES } from '../content/enemies';
import { POWER_IDS, POWERS, type Gun } from '../content/pickups';
import { rockInPath, targetInPath } from './contact';
import { damageTarget, hurtShip } from './damage';
import type { Event } from './events';
import { MISSILE_HULL, SHIP_HULL } from './hulls';
import { awardPoints } from './score';
import { bodyAt, driftAndAge } from './space';
import type { Bullet, Enemy, Ship, State } from './state';
import { GUN, MISSILE, SHIP } from './tuning';

function currentGun(ship: Ship): Gun {
  const gun = { ...GUN.plain };
  for (const power of POWER_IDS) {
    if (ship.powerTicks[power] > 0) Object.assign(gun, POWERS[power].gun);
  }
  return gun;
}

export function fireGun(state: State, ship: Ship, seat: number, events: Event[]): void {
  const { cooldownTicks, sideShots, isPiercing } = currentGun(ship);
  const aheadX = cos(ship.heading);
  const aheadY = sin(ship.heading);
  const nose = { x: ship.x + aheadX * SHIP.nose, y: ship.y + aheadY * SHIP.nose };
  // Only the ship's forward speed carries over, so that a bullet flies exactly where it was aimed.
  const speed = GUN.speed + Math.max(0, ship.velocityX * aheadX + ship.velocityY * aheadY);
  for (let side = -sideShots; side <= sideShots; side++) {
    const body = bodyAt(nose, ship.heading + side * GUN.spreadAngle, speed);
    state.bullets.push(
      Object.assign(body, { lifeTicks: GUN.lifeTicks, seat, isPiercing, hits: 0 }),
    );
    state.counts.shots++;
  }
  ship.gunCooldownTicks = cooldownTicks;
  events.push({ kind: 'fired', at: ship });
}

/** A bullet counts once towards accuracy, however much it goes through. */
function countHit(state: State, bullet: Bullet, canPassThrough: boolean): void {
  if (bullet.hits++ === 0) state.counts.hits++;
  const fliesOn = canPassThrough && bullet.isPiercing && bullet.hits < GUN.piercingHits;
  if (!fliesOn) bullet.lifeTicks = 0;
}

function shootDownMissile(state: State, bullet: Bullet, events: Event[]): boolean {
  for (const missile of state.enemyMissiles) {
    if (missile.fuelTicks === 0) continue;
    if (sweepPoint(bullet, MISSILE_HULL, missile, state.field) === MISS) continue;
    missile.fuelTicks = 0;
    state.counts.missilesShot++;
    countHit(state, bullet, true);
    const points = awardPoints(state, MISSILE.shotPoints, events);
    events.push(
      { kind: 'enemyMissileBurst', at: missile },
      { kind: 'missileShot', at: missile, points },
    );
    return true;
  }
  return false;
}

function knockBack(enemy: Enemy, bullet: Bullet): void {
  const { knockback = 0 } = ENEMIES[enemy.kind];
  enemy.velocityX += (bullet.velocityX / GUN.speed) * knockback;
  enemy.velocityY += (bullet.velocityY / GUN.speed) * knockback;
}

export function moveBullets(state: State, events: Event[]): void {
  for (const bullet of state.bullets) {
    driftAndAge(bullet, state.field);
    if (shootDownMissile(state, bullet, events)) continue;
    const target = targetInPath(state, bullet);
    if (!target) continue;
    const isRock = 'outline' in target;
    if (!isRock) knockBack(target, bullet);
    countHit(state, bullet, isRock);
    damageTarget(state, target, bullet, bullet.isPiercing ? GUN.piercingDamage : 1, events);
  }
}

/** Rocks stop an enemy's shots, so they serve as cover. */
export function moveEnemyShots(state: State, events: Event[]): void {
  for (const shot of state.enemyShots) {
    driftAndAge(shot, state.field);
    if (rockInPath(state, shot)) shot.lifeTicks = 0;
    for (const ship of state.ships) {
      if (!ship.isFlying || shot.lifeTicks === 0) continue;
      if (sweepPoint(shot, SHIP_HULL, ship, state.field) === MISS) continue;
      shot.lifeTicks = 0;
      hurtShip(state, ship, events);
    }
  }
}

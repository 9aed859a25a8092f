import { itemAt } from '../../../engine/sim/list';
import { MISS, sweepPoint } from '../../../engine/sim/polygon';
import { rockInPath, targetInPath } from './contact';
import { hurtShip, strike } from './damage';
import type { Event } from './events';
import { MISSILE_HULL, SHIP_HULL } from './hulls';
import { award } from './score';
import { bodyAt, driftAndAge } from './space';
import type { Bullet, Ship, State } from './state';
import { ENEMY, GUN, MISSILES, SHIP } from './tuning';

export function fireGun(state: State, ship: Ship, seat: number, events: Event[]): void {
  const { spread, rapid, pierce } = ship.powerTicks;
  const cos = Math.cos(ship.heading);
  const sin = Math.sin(ship.heading);
  const nose = { x: ship.x + cos * SHIP.nose, y: ship.y + sin * SHIP.nose };
  // Only the ship's forward speed carries over: a bullet flies exactly where it was aimed.
  const speed = GUN.speed + Math.max(0, ship.velocityX * cos + ship.velocityY * sin);
  const sides = spread > 0 ? 1 : 0;
  for (let side = -sides; side <= sides; side++) {
    const body = bodyAt(nose, ship.heading + side * GUN.spreadAngle, speed);
    state.bullets.push(
      Object.assign(body, { lifeTicks: GUN.lifeTicks, seat, isPiercing: pierce > 0, hits: 0 }),
    );
    state.tally.shots++;
  }
  ship.gunCooldownTicks = rapid > 0 ? GUN.rapidCooldownTicks : GUN.cooldownTicks;
  events.push({ kind: 'fired', at: ship });
}

/** A bullet counts once towards accuracy, however much it goes through. */
function countHit(state: State, bullet: Bullet, canPassThrough: boolean): void {
  if (bullet.hits++ === 0) state.tally.hits++;
  const fliesOn = canPassThrough && bullet.isPiercing && bullet.hits < GUN.piercingHits;
  if (!fliesOn) bullet.lifeTicks = 0;
}

function shootDownMissile(state: State, bullet: Bullet, events: Event[]): boolean {
  for (let index = 0; index < state.enemyMissiles.length; index++) {
    const missile = itemAt(state.enemyMissiles, index);
    if (missile.fuelTicks === 0) continue;
    if (sweepPoint(bullet, MISSILE_HULL, missile, state.field) === MISS) continue;
    missile.fuelTicks = 0;
    state.tally.missilesShot++;
    countHit(state, bullet, true);
    const points = award(state, MISSILES.shotPoints, events);
    events.push(
      { kind: 'enemyMissileBurst', at: missile },
      { kind: 'missileShot', at: missile, points },
    );
    return true;
  }
  return false;
}

export function moveBullets(state: State, events: Event[]): void {
  for (let index = 0; index < state.bullets.length; index++) {
    const bullet = itemAt(state.bullets, index);
    driftAndAge(bullet, state.field);
    if (shootDownMissile(state, bullet, events)) continue;
    const target = targetInPath(state, bullet);
    if (!target) continue;
    const isRock = 'outline' in target;
    if (!isRock && target.kind === 'steel') {
      target.velocityX += (bullet.velocityX / GUN.speed) * ENEMY.steelKick;
      target.velocityY += (bullet.velocityY / GUN.speed) * ENEMY.steelKick;
    }
    countHit(state, bullet, isRock);
    strike(state, target, bullet, bullet.isPiercing ? GUN.piercingDamage : 1, events);
  }
}

/** Rocks stop an enemy's shots, so they serve as cover. */
export function moveEnemyShots(state: State, events: Event[]): void {
  for (let index = 0; index < state.enemyShots.length; index++) {
    const shot = itemAt(state.enemyShots, index);
    driftAndAge(shot, state.field);
    if (rockInPath(state, shot)) shot.lifeTicks = 0;
    for (let seat = 0; seat < state.ships.length; seat++) {
      const ship = itemAt(state.ships, seat);
      if (!ship.isFlying || shot.lifeTicks === 0) continue;
      if (sweepPoint(shot, SHIP_HULL, ship, state.field) === MISS) continue;
      shot.lifeTicks = 0;
      hurtShip(state, ship, events);
    }
  }
}

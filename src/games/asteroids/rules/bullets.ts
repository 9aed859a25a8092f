import { at } from '../../../engine/sim/list';
import { angleBetween, clamp, magnitude } from '../../../engine/sim/math';
import { MISS, sweepPoint } from '../../../engine/sim/polygon';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrappedBearing } from '../../../engine/sim/wrap';
import { ENEMIES } from '../content/enemies';
import { nearestTarget, rockInPath, targetInPath } from './contact';
import { hurtShip } from './damage';
import type { Event } from './events';
import { addBlast } from './gun';
import { hullOf, isRock, MISSILE_HULL } from './hulls';
import { isSpent } from './missiles';
import { awardKill } from './score';
import { courseOf, driftAndAge, setCourse } from './space';
import type { Bullet, Enemy, State, Target } from './state';
import { strike } from './strikes';
import { traitsOf } from './traits';
import { BOMB, GUN, MISSILE, SEEKING } from './tuning';

function turnTo(bullet: Bullet, course: number): void {
  setCourse(bullet, course, magnitude(bullet.velocityX, bullet.velocityY));
}

/** Looks for a target only now and then: that is the slowest part of a bullet's tick. */
function seek(state: State, bullet: Bullet): void {
  if (bullet.lifeTicks % SEEKING.everyTicks !== 0) return;
  const most = traitsOf(at(state.ships, bullet.seat)).seeking * SEEKING.everyTicks * TICK_SECONDS;
  const target = most > 0 && nearestTarget(state, bullet, SEEKING.reach, bullet.lastHitId);
  if (!target) return;
  const course = courseOf(bullet);
  const turn = angleBetween(course, wrappedBearing(bullet, target, state.field));
  if (Math.abs(turn) < SEEKING.mostAngle) turnTo(bullet, course + clamp(turn, -most, most));
}

/** A bullet counts once towards accuracy, however much it goes through. */
function countHit(state: State, bullet: Bullet): void {
  if (bullet.isAimed) state.counts.hits++;
  bullet.isAimed = false;
}

/** After a hit a bullet goes through a rock, or glances off towards another target, or is spent. */
function flyOn(state: State, bullet: Bullet, struck: Target): void {
  bullet.lastHitId = struck.id;
  if (bullet.pierces > 0 && isRock(struck)) {
    bullet.pierces--;
    return;
  }
  const next = bullet.bounces > 0 && nearestTarget(state, bullet, GUN.bounceReach, struck.id);
  if (next) {
    bullet.bounces--;
    bullet.damage *= GUN.bounceDamage;
    turnTo(bullet, wrappedBearing(bullet, next, state.field));
  }
  bullet.lifeTicks = next ? GUN.bounceLifeTicks : 0;
}

function shootDownMissile(state: State, bullet: Bullet, events: Event[]): boolean {
  for (const missile of state.enemyMissiles) {
    if (isSpent(missile)) continue;
    if (sweepPoint(bullet, MISSILE_HULL, missile, state.field) === MISS) continue;
    missile.fuelTicks = 0;
    state.counts.missilesShot++;
    countHit(state, bullet);
    if (bullet.pierces === 0) bullet.lifeTicks = 0;
    const points = awardKill(state, MISSILE.shotPoints, events);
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

function tripBomb(state: State, bomb: Bullet): void {
  if (!nearestTarget(state, bomb, BOMB.tripRadius)) return;
  bomb.lifeTicks = 0;
  addBlast(state, bomb, BOMB.blastRadius, bomb.seat);
}

export function moveBullets(state: State, events: Event[]): void {
  for (const bullet of state.bullets) {
    driftAndAge(bullet, state.field);
    if (bullet.kind === 'bomb') {
      tripBomb(state, bullet);
      continue;
    }
    seek(state, bullet);
    if (shootDownMissile(state, bullet, events)) continue;
    const target = targetInPath(state, bullet, bullet.lastHitId);
    if (!target) continue;
    if (!isRock(target)) knockBack(target, bullet);
    countHit(state, bullet);
    strike(state, target, bullet, bullet.damage, events, bullet.kind === 'splinter');
    flyOn(state, bullet, target);
  }
}

/** Rocks stop an enemy's shots, so they serve as cover. */
export function moveEnemyShots(state: State, events: Event[]): void {
  for (const shot of state.enemyShots) {
    driftAndAge(shot, state.field);
    if (rockInPath(state, shot)) shot.lifeTicks = 0;
    for (const ship of state.ships) {
      if (!ship.isFlying || shot.lifeTicks === 0) continue;
      if (sweepPoint(shot, hullOf(ship), ship, state.field) === MISS) continue;
      shot.lifeTicks = 0;
      hurtShip(state, ship, events);
    }
  }
}

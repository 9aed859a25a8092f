// Makes the players' bullets and blasts: from the ship's gun, and for the devices that share its ammunition.
import type { Point } from '../../../engine/sim/body';
import { cos, sin } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import type { Traits } from '../content/traits';
import type { Event } from './events';
import { hullOf } from './hulls';
import { abreast, bodyAt } from './space';
import type { Bullet, Ship, State } from './state';
import { gunOf, traitsOf } from './traits';
import { BLAST, BOLT, GUN } from './tuning';

/** It does not count towards accuracy unless `isAimed` is then set. */
export function addBullet(
  state: State,
  seat: number,
  traits: Readonly<Traits>,
  from: Point,
  heading: number,
  extraSpeed = 0,
): Bullet {
  const bullet: Bullet = Object.assign(
    bodyAt(from, heading, GUN.speed * traits.shotSpeed + extraSpeed),
    {
      lifeTicks: Math.round(GUN.lifeTicks * traits.shotLife),
      kind: 'shot' as const,
      seat,
      damage: traits.damage,
      pierces: traits.pierces,
      bounces: traits.bounces,
      isAimed: false,
      lastHitId: -1,
    },
  );
  state.bullets.push(bullet);
  return bullet;
}

/** How far a shot flies from a ship at rest. */
export function gunRange(ship: Ship): number {
  const { shotSpeed, shotLife } = traitsOf(ship);
  return GUN.speed * shotSpeed * GUN.lifeTicks * TICK_SECONDS * shotLife;
}

function fireForward(
  state: State,
  ship: Ship,
  seat: number,
  gun: Readonly<Traits>,
  aim: number,
): void {
  const aheadX = cos(ship.heading);
  const aheadY = sin(ship.heading);
  const reach = hullOf(ship).corners[0]?.x ?? 0;
  // Only the ship's forward speed carries over, so that a bullet flies exactly where it was aimed.
  const speed = Math.max(0, ship.velocityX * aheadX + ship.velocityY * aheadY);
  function fire(aside: number, turn: number): Bullet {
    const from = {
      x: ship.x + aheadX * reach - aheadY * aside,
      y: ship.y + aheadY * reach + aheadX * aside,
    };
    state.counts.shots += Number(!state.lesson);
    return Object.assign(addBullet(state, seat, gun, from, aim + turn, speed), {
      isAimed: !state.lesson,
    });
  }

  // This spreads the bolts evenly through the volleys.
  const isBolt = (++ship.volleys * gun.bolts) % BOLT.volleys < gun.bolts;
  for (const aside of abreast(gun.barrels, GUN.barrelGap)) {
    const bullet = fire(aside, 0);
    if (!isBolt) continue;
    bullet.kind = 'bolt';
    bullet.damage *= BOLT.damage;
    bullet.pierces += BOLT.pierces;
  }
  for (const side of [-1, 1]) {
    for (let pair = 1; pair <= gun.spreadPairs; pair++) fire(0, side * pair * GUN.spreadAngle);
    for (let pair = 1; pair <= gun.scatterPairs; pair++) {
      fire(0, side * pair * GUN.scatterAngle).lifeTicks = GUN.scatterLifeTicks;
    }
  }
}

export function fireGun(
  state: State,
  ship: Ship,
  seat: number,
  aim: number,
  events: Event[],
): void {
  const gun = gunOf(ship);
  function fireAside(count: number, turn: number): void {
    for (const offset of abreast(count, GUN.spreadAngle))
      addBullet(state, seat, gun, ship, ship.heading + turn + offset);
  }
  fireForward(state, ship, seat, gun, aim);
  fireAside(gun.rearShots, Math.PI);
  // The two sides take turns.
  fireAside(gun.flankShots, ship.volleys % 2 === 0 ? Math.PI / 2 : -Math.PI / 2);
  ship.gunCooldownTicks = Math.round(GUN.cooldownTicks / gun.fireRate);
  events.push({ kind: 'fired', at: ship });
}

/** It goes off after a short fuse, so that a chain of them can be followed by eye. */
export function addBlast(state: State, { x, y }: Point, radius: number, seat: number): void {
  state.blasts.push({ x, y, radius, seat, lifeTicks: BLAST.fuseTicks });
}

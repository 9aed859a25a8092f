// The upgrades that work by themselves, while their ship flies.
import type { Body, Point } from '../../../engine/sim/body';
import { idsOf } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { memoize } from '../../../engine/sim/memoize';
import { cos, sin } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrapBody, wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import type { Traits } from '../content/traits';
import { nearestTarget } from './contact';
import type { Event } from './events';
import { addBullet } from './gun';
import { launchMissile } from './missiles';
import { attract, setCourse } from './space';
import type { Ship, State } from './state';
import { strike } from './strikes';
import { traitsOf } from './traits';
import { BOMB, DEVICE, ORBITS } from './tuning';

type Device = (
  state: State,
  ship: Ship,
  seat: number,
  traits: Readonly<Traits>,
  events: Event[],
) => void;
export type Orbit = keyof typeof ORBITS;

/** Where one of a ship's drones or blades is in its orbit. They hold no state of their own. */
export function orbitAngle(orbit: Orbit, tick: number, index: number, count: number): number {
  return tick * TICK_SECONDS * ORBITS[orbit].spin + (index / count) * FULL_TURN;
}

function orbiter(state: State, ship: Ship, orbit: Orbit, index: number): Point {
  const angle = orbitAngle(orbit, state.tick, index, traitsOf(ship)[orbit]);
  const x = ship.x + cos(angle) * ORBITS[orbit].radius;
  const y = ship.y + sin(angle) * ORBITS[orbit].radius;
  const body: Body = { x, y, previousX: x, previousY: y };
  wrapBody(body, state.field);
  return body;
}

/** True once in each period, which a higher rate shortens. */
function isDue({ tick }: State, periodTicks: number, rate = 1): boolean {
  return tick % Math.round(periodTicks / rate) === 0;
}

/** By the trait that switches each on. */
const DEVICES = {
  drones(state, ship, seat, traits) {
    if (!isDue(state, DEVICE.droneTicks, traits.drones)) return;
    const turn = state.tick / Math.round(DEVICE.droneTicks / traits.drones);
    const drone = orbiter(state, ship, 'drones', turn % traits.drones);
    const target = nearestTarget(state, drone, DEVICE.droneReach);
    if (target) addBullet(state, seat, traits, drone, wrappedBearing(drone, target, state.field));
  },
  blades(state, ship, seat, { blades, damage }, events) {
    if (!isDue(state, DEVICE.bladeTicks)) return;
    for (let index = 0; index < blades; index++) {
      const { x, y } = orbiter(state, ship, 'blades', index);
      const target = nearestTarget(state, { x, y }, DEVICE.bladeReach);
      if (target) strike(state, target, { x, y, seat }, damage, events);
    }
  },
  salvoMissiles(state, ship, seat, { salvoMissiles }, events) {
    if (!isDue(state, DEVICE.salvoTicks)) return;
    for (let index = 0; index <= salvoMissiles; index++) launchMissile(state, ship, seat, events);
  },
  novaShots(state, ship, seat, traits, events) {
    if (!isDue(state, DEVICE.novaTicks)) return;
    for (let shot = 0; shot < traits.novaShots; shot++) {
      const bullet = addBullet(state, seat, traits, ship, (shot / traits.novaShots) * FULL_TURN);
      bullet.lifeTicks = DEVICE.novaLifeTicks;
    }
    events.push({ kind: 'nova', at: ship });
  },
  bombRate(state, ship, seat, traits) {
    if (!isDue(state, BOMB.everyTicks, traits.bombRate)) return;
    const bomb = addBullet(state, seat, traits, ship, 0);
    setCourse(bomb, ship.heading + Math.PI, BOMB.speed);
    Object.assign(bomb, { kind: 'bomb', lifeTicks: BOMB.lifeTicks });
  },
  flameRate(state, ship, seat, traits) {
    if (ship.thrust === 0 || !isDue(state, DEVICE.flameTicks, traits.flameRate)) return;
    const heading = ship.course + Math.PI + sin(state.tick) * DEVICE.flameAngle;
    const flame = addBullet(state, seat, traits, ship, 0);
    setCourse(flame, heading, DEVICE.flameSpeed);
    Object.assign(flame, { kind: 'flame', lifeTicks: DEVICE.flameLifeTicks });
  },
  zapRate(state, ship, _seat, { zapRate }, events) {
    if (ship.rechargeTicks.zap > 0) return;
    const isNear = (body: Point): boolean =>
      wrappedDistance(ship, body, state.field) < DEVICE.zapReach;
    const missile = state.enemyMissiles.find(isNear);
    const threat = missile ?? state.enemyShots.find(isNear);
    if (!threat) return;
    if ('fuelTicks' in threat) threat.fuelTicks = 0;
    else threat.lifeTicks = 0;
    ship.rechargeTicks.zap = Math.round(DEVICE.zapTicks / zapRate);
    events.push({ kind: 'zapped', from: ship, at: threat });
  },
  repulsion(state, ship, _seat, { repulsion }) {
    for (const rock of state.rocks)
      attract(state, rock, ship, -repulsion, DEVICE.fieldReach + rock.outline.radius);
  },
  stasis(state, ship, _seat, { stasis }) {
    // Takes back a share of the move that each near shot is about to make.
    const seconds = (TICK_SECONDS * stasis) / (1 + stasis);
    for (const shot of state.enemyShots) {
      if (wrappedDistance(ship, shot, state.field) > DEVICE.fieldReach) continue;
      shot.x -= shot.velocityX * seconds;
      shot.y -= shot.velocityY * seconds;
    }
  },
} satisfies Partial<Record<keyof Traits, Device>>;

const devicesOf = memoize((traits: Readonly<Traits>): Device[] =>
  idsOf(DEVICES)
    .filter((trait) => traits[trait] > 0)
    .map((trait) => DEVICES[trait]),
);

export function runDevices(state: State, ship: Ship, seat: number, events: Event[]): void {
  const traits = traitsOf(ship);
  for (const device of devicesOf(traits)) device(state, ship, seat, traits, events);
}

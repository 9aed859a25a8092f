// How missiles arrive and fly. What they hit is in collisions.ts.
import {
  distanceBetween,
  moveAhead,
  pointAhead,
  rememberPosition,
  type Point,
} from '../../../engine/sim/body';
import { createMissile, homeIn } from '../../../engine/sim/homing';
import { at, mapTable } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { sin } from '../../../engine/sim/portable';
import { randomBetween, randomInteger } from '../../../engine/sim/random';
import { secondsToTicks } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { MISSILE_IDS, MISSILES, type MissileId, type MissileSpec } from '../content/missiles';
import { conditionsOf } from '../content/twists';
import type { Event } from './events';
import { planeSpeed } from './plane';
import type { Missile, State } from './state';
import { DIFFICULTY, FAN_RADIANS, LAUNCH, REACH, WEAVE_RATE } from './tuning';

const SPECS = mapTable(DIFFICULTY, ({ turnScale }) =>
  mapTable(MISSILES, (spec) => ({ ...spec, turnRadius: spec.turnRadius * turnScale })),
);

/** How a missile flies on the run's difficulty. */
export function specOf({ difficulty }: State, { kind }: Missile): MissileSpec {
  return SPECS[difficulty][kind];
}

export function addMissile(state: State, kind: MissileId, from: Point, heading: number): void {
  const flight = createMissile(from, heading, secondsToTicks(MISSILES[kind].fuelSeconds));
  state.missiles.push({ ...flight, kind, isGrazing: false, isGone: false });
}

/** A kind whose time has come, or else any that has been seen. */
function chooseKind(state: State, events: Event[]): MissileId {
  const next = MISSILE_IDS[state.kindsSeen];
  if (next && state.counts.seconds >= MISSILES[next].fromSeconds) {
    state.kindsSeen++;
    events.push({ kind: 'newMissile', missile: next });
    return next;
  }
  return at(MISSILE_IDS, randomInteger(state, 0, state.kindsSeen - 1));
}

/** Only the clock and the seed decide a launch, so a daily is the same for everyone. */
export function launchMissiles(state: State, events: Event[]): void {
  state.launchTicks = countDown(state.launchTicks);
  if (state.launchTicks > 0) return;
  const { only, volley, gapScale } = conditionsOf(state);
  const gapSeconds = LAUNCH.gapSeconds / (1 + state.counts.seconds / LAUNCH.halvingSeconds);
  state.launchTicks = secondsToTicks(gapSeconds * DIFFICULTY[state.difficulty].gapScale * gapScale);
  const firstHeading = randomBetween(state, 0, FULL_TURN);
  const kind = only ?? chooseKind(state, events);
  for (let index = 0; index < volley; index++) {
    const heading = firstHeading + (FULL_TURN * index) / volley;
    const from = pointAhead(state.plane, heading, -LAUNCH.distance);
    addMissile(state, kind, from, heading);
    events.push({ kind: 'launch', ...from });
  }
}

/** How far ahead of the plane a missile aims. It shrinks as it closes, or it would pass in front. */
export function leadDistance(state: State, missile: Missile, distance: number): number {
  return Math.min(planeSpeed(state) * MISSILES[missile.kind].leadSeconds, distance / 2);
}

function aimOf(state: State, missile: Missile): Point {
  const { plane, flares, powerTicks } = state;
  if (powerTicks.flares > 0) return flares;
  const distance = distanceBetween(missile, plane);
  const aim = pointAhead(plane, plane.heading, leadDistance(state, missile, distance));
  const sway = MISSILES[missile.kind].weave * sin(missile.fuelTicks * WEAVE_RATE);
  if (!missile.isLocked) moveAhead(aim, missile.heading + FULL_TURN / 4, sway * distance);
  return aim;
}

function split(state: State, missile: Missile, pieces: MissileId, events: Event[]): void {
  missile.isGone = true;
  for (const angle of FAN_RADIANS) {
    // They start apart, so that they do not collide at once.
    const from = pointAhead(missile, missile.heading + angle, REACH.collision * 1.5);
    addMissile(state, pieces, from, missile.heading + angle);
  }
  events.push({ kind: 'split', x: missile.x, y: missile.y });
}

/** It falls away harmlessly. */
export function retireMissile(missile: Missile, events: Event[]): void {
  missile.isGone = true;
  events.push({ kind: 'spent', x: missile.x, y: missile.y });
}

export function flyMissiles(state: State, events: Event[]): void {
  for (const missile of state.missiles) {
    const spec = specOf(state, missile);
    const wasLocked = missile.isLocked;
    const aim = aimOf(state, missile);
    rememberPosition(missile);
    homeIn(missile, aim.x - missile.x, aim.y - missile.y, spec);
    missile.fuelTicks--;
    if (missile.fuelTicks <= 0) {
      if (state.downTicks === 0) state.counts.outlasted++;
      retireMissile(missile, events);
    } else if (missile.isLocked && spec.splitsInto) {
      split(state, missile, spec.splitsInto, events);
    } else if (missile.isLocked && !wasLocked) {
      events.push({ kind: 'lock', x: missile.x, y: missile.y });
    }
  }
}

import { distanceBetween, type Point } from '../../../engine/sim/body';
import { secondsToTicks } from '../../../engine/sim/time';
import { conditionsOf } from '../content/twists';
import type { Event } from './events';
import { retireMissile } from './missiles';
import { isIdle, livesLeft } from './plane';
import type { Missile, State } from './state';
import { CHAIN_SECONDS, POINTS, REACH } from './tuning';

/** Destroys every missile near a point. Each blast that follows soon after another is worth more. */
function blast(state: State, { x, y }: Point, events: Event[]): void {
  const caught = state.missiles.filter(
    (missile) => !missile.isGone && distanceBetween(missile, { x, y }) < REACH.blast,
  );
  for (const missile of caught) missile.isGone = true;
  if (isIdle(state)) {
    events.push({ kind: 'idleCollision', x, y });
    return;
  }
  state.chain++;
  state.chainTicks = secondsToTicks(CHAIN_SECONDS);
  state.counts.crashed += caught.length;
  state.counts.longestChain = Math.max(state.counts.longestChain, state.chain);
  const points = POINTS.crashed * caught.length * state.chain;
  state.score += points;
  events.push({ kind: 'collision', x, y, points });
}

function hasCrashed({ missiles, flares, powerTicks }: State, missile: Missile): boolean {
  const touches = (other: Point): boolean => distanceBetween(missile, other) < REACH.collision;
  if (powerTicks.flares > 0 && touches(flares)) return true;
  return missiles.some((other) => other !== missile && !other.isGone && touches(other));
}

function hitPlane(state: State, missile: Missile, events: Event[]): void {
  const { x, y } = state.plane;
  missile.isGone = true;
  if (state.powerTicks.shield > 0) {
    state.powerTicks.shield = 0;
    events.push({ kind: 'blocked', x, y });
    return;
  }
  state.hitSeconds.push(state.counts.seconds);
  const isDown = livesLeft(state) === 0;
  events.push({ kind: isDown ? 'down' : 'lifeLost', x, y });
  if (isDown) state.downTicks = 1;
  // The sky clears, so that one mistake never costs two lives.
  else for (const other of state.missiles) if (!other.isGone) retireMissile(other, events);
}

function scoreNearMiss(state: State, { x, y }: Point, events: Event[]): void {
  if (isIdle(state)) return;
  state.counts.nearMisses++;
  const points = POINTS.nearMiss * conditionsOf(state).nearMissScale;
  state.score += points;
  events.push({ kind: 'nearMiss', x, y, points });
}

export function collideMissiles(state: State, events: Event[]): void {
  for (const missile of state.missiles) {
    if (missile.isGone || state.downTicks > 0) continue;
    const distance = distanceBetween(missile, state.plane);
    const wasGrazing = missile.isGrazing;
    missile.isGrazing = distance < REACH.nearMiss;
    if (hasCrashed(state, missile)) blast(state, missile, events);
    else if (distance < REACH.hit) hitPlane(state, missile, events);
    else if (wasGrazing && !missile.isGrazing) scoreNearMiss(state, missile, events);
  }
}

export function stepChain(state: State, events: Event[]): void {
  if (state.chainTicks === 0) return;
  state.chainTicks--;
  if (state.chainTicks > 0) return;
  state.chain = 0;
  events.push({ kind: 'chainEnd' });
}

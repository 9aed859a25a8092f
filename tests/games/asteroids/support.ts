import { secondsToTicks } from '../../../src/engine/sim/time';
import type { EnemyKind } from '../../../src/games/asteroids/content/enemies';
import type { RockSize } from '../../../src/games/asteroids/content/rocks';
import { rules } from '../../../src/games/asteroids/rules';
import { addEnemy } from '../../../src/games/asteroids/rules/arrivals';
import type { Event } from '../../../src/games/asteroids/rules/events';
import { idlePilot, type Pilot } from '../../../src/games/asteroids/rules/input';
import { moveToSpawnPoint } from '../../../src/games/asteroids/rules/respawn';
import { createRock } from '../../../src/games/asteroids/rules/rocks';
import type { State } from '../../../src/games/asteroids/rules/state';
import { runTick } from '../../../src/runtime/tick';

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1024, height: 768 };

export function startRun(mode = 'arcade', seed = 1, screen = TABLET, options = {}) {
  return rules.create({ mode, seed, options, screen });
}

export function placeRock(state: State, size: RockSize, x: number, y: number) {
  const rock = createRock(state, state, size, { x, y }, 0);
  state.rocks.push(rock);
  return Object.assign(rock, { velocityX: 0, spin: 0 });
}

export function placeEnemy(state: State, kind: EnemyKind, x: number, y: number) {
  const enemy = addEnemy(state, state, kind, { x, y });
  return Object.assign(enemy, { warningTicks: 0, velocityX: 0, velocityY: 0 });
}

/** An 800 × 600 field, the ship at (400, 300) facing right, and one far rock to hold the round. */
export function openSpace(mode = 'arcade', options = {}) {
  const state = startRun(mode, 1, TABLET, options);
  Object.assign(state, {
    field: { width: 800, height: 600 },
    rocks: [],
    rocksToCome: 0,
    arrivalTicks: 1e9,
  });
  placeRock(state, 'small', 20, 20);
  for (const ship of state.ships) {
    moveToSpawnPoint(state, ship);
    ship.safeTicks = 0;
  }
  return { state, ship: state.ships[0] };
}

export function tick(state: State, pilot: Partial<Pilot> = {}, choice?: string) {
  const events: Event[] = [];
  runTick(rules, state, [{ ...idlePilot(), ...pilot }, idlePilot()], events, choice);
  return events;
}

/** Plays for a while with one input held, and returns all that happened. */
export function fly(state: State, seconds: number, pilot: Partial<Pilot> = {}) {
  return Array.from({ length: secondsToTicks(seconds) }, () => tick(state, pilot)).flat();
}

export function countOf(events: Event[], kind: Event['kind']) {
  return events.filter((event) => event.kind === kind).length;
}

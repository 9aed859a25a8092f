// Rocks and enemies that come in during a round. Each is marked first, and never lands on a ship.
import { rememberPosition, type Body, type Point } from '../../../engine/sim/body';
import { removeWhere } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { pick, random, type RandomSource } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { wrappedBearing, wrappedDistance } from '../../../engine/sim/wrap';
import { DIFFICULTY_SPECS } from '../content/difficulties';
import { ENEMIES, type EnemyKind } from '../content/enemies';
import type { Event } from './events';
import { createRock } from './rocks';
import { bodyAt, moveAlong, nearestShip, randomPlace } from './space';
import type { Enemy, State } from './state';
import { ENEMY, WAVE } from './tuning';
import {
  countTargets,
  enemiesInRound,
  featuredEnemy,
  isBossRound,
  raidersInRound,
  rocksInRound,
  threatOf,
  waveStream,
} from './waves';

/** Stepping by these shares of the field spreads any number of points evenly (the R2 sequence). */
export const SPREAD = { x: 0.7548777, y: 0.5698403 };

export function fullHealth(kind: EnemyKind, round: number): number {
  return ENEMIES[kind].health * threatOf(round).health;
}

export function addEnemy(state: State, source: RandomSource, kind: EnemyKind, place: Point): Enemy {
  const heading = random(source) * FULL_TURN;
  const { speed, weapon } = ENEMIES[kind];
  const firstShotTicks = Math.round(
    ENEMY.firstShotTicks * DIFFICULTY_SPECS[state.difficulty].reload,
  );
  const enemy: Enemy = Object.assign(bodyAt(place, heading, speed), {
    heading,
    id: state.nextId++,
    random: source.random,
    health: fullHealth(kind, state.round),
    kind,
    warningTicks: ENEMY.warningTicks,
    ageTicks: 0,
    reloadTicks: firstShotTicks + (weapon?.windUpTicks ?? 0),
    volleys: 0,
    aim: heading,
    phase: 0,
    mountAngle: 0,
  });
  state.enemies.push(enemy);
  return enemy;
}

/** Slides a mark away from a ship that is too near, and says whether there is one. */
export function yieldToShip(state: State, mark: Body, radius: number): boolean {
  const ship = nearestShip(state, mark);
  if (!ship || wrappedDistance(mark, ship, state.field) >= radius + ENEMY.clearance) return false;
  moveAlong(
    mark,
    wrappedBearing(ship, mark, state.field),
    ENEMY.markSpeed * TICK_SECONDS,
    state.field,
  );
  rememberPosition(mark);
  return true;
}

function sendRock(state: State): void {
  const index = state.rocksToCome--;
  const start = waveStream(state, 'rock', 0);
  const source = waveStream(state, 'rock', index);
  const x = state.field.width * ((random(start) + index * SPREAD.x) % 1);
  const y = state.field.height * ((random(start) + index * SPREAD.y) % 1);
  const rock = createRock(state, source, 'large', { x, y }, random(source) * FULL_TURN);
  state.comingRocks.push({ rock, warningTicks: WAVE.rockWarningTicks });
  state.rockWaitTicks = WAVE.rockGapTicks;
}

function landRocks(state: State): void {
  for (const coming of state.comingRocks) {
    const isBlocked = yieldToShip(state, coming.rock, coming.rock.outline.radius);
    if (coming.warningTicks > 1 || !isBlocked) coming.warningTicks--;
    if (coming.warningTicks === 0) state.rocks.push(coming.rock);
  }
  removeWhere(state.comingRocks, hasLanded);
}

function hasLanded({ warningTicks }: { warningTicks: number }): boolean {
  return warningTicks === 0;
}

function sendEnemy(state: State, events: Event[]): void {
  const { field } = state;
  const source = waveStream(state, 'enemy', ++state.arrivals);
  const featured = state.arrivals <= WAVE.featuredArrivals ? featuredEnemy(state) : undefined;
  const kind = featured ?? pick(source, raidersInRound(state));
  const isBoss = ENEMIES[kind].role === 'boss';
  const place = isBoss
    ? { x: field.width * 0.8, y: field.height / 2 }
    : randomPlace(field, source, ENEMY.edgeMargin);
  state.arrivalTicks = WAVE.enemyGapTicks;
  events.push({ kind: 'enemyWarned', at: addEnemy(state, source, kind, place) });
}

/** Rocks come sooner when the field runs low, and wait while it is crowded. */
function isRockDue(state: State): boolean {
  const { round, difficulty, rocksToCome, rockWaitTicks, comingRocks } = state;
  if (rocksToCome === 0) return false;
  const usual = (rockWaitTicks === 0 ? WAVE.crowdedLoad : WAVE.lowLoad) + WAVE.loadGain * round;
  const scale = DIFFICULTY_SPECS[difficulty].load * (isBossRound(round) ? WAVE.bossLoad : 1);
  return countTargets(state) + comingRocks.length * WAVE.comingRockLoad < usual * scale;
}

function isEnemyDue(state: State): boolean {
  if (state.arrivalTicks > 0 || state.arrivals >= enemiesInRound(state)) return false;
  const shareSent = 1 - state.rocksToCome / rocksInRound(state);
  return shareSent >= (WAVE.lastEnemyShare * state.arrivals) / enemiesInRound(state);
}

export function runArrivals(state: State, events: Event[]): void {
  landRocks(state);
  state.rockWaitTicks = countDown(state.rockWaitTicks);
  state.arrivalTicks = countDown(state.arrivalTicks);
  if (isRockDue(state)) sendRock(state);
  if (isEnemyDue(state)) sendEnemy(state, events);
}

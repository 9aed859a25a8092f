// Laser bolts and homing missiles.
import { bearing, rememberPosition, type Body } from '../../../engine/sim/body';
import { flyMissile } from '../../../engine/sim/homing';
import { removeWhere } from '../../../engine/sim/list';
import type { Box } from '../../../engine/sim/sweep';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { PICKUP_IDS, PICKUPS } from '../content/pickups';
import { hasAtMostBricks, isBreakable, isSolid, nearestTarget } from './brick-queries';
import { hitBrick } from './bricks';
import { cellAt, fitToCell } from './cells';
import { emit, type Event } from './events';
import { fireBolts, launchMissile } from './spawn';
import type { State } from './state';
import { ASSIST, LASER, MISSILE } from './tuning';

const targetBox: Box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

function isDue(ticks: number, everyTicks: number): boolean {
  return ticks > 0 && ticks % everyTicks === 0;
}

export function fireWeapons(state: State, events: Event[]): void {
  const { timers, ticksSinceHit } = state;
  for (const id of PICKUP_IDS) {
    const { fires } = PICKUPS[id];
    if (!fires || !isDue(timers[id], fires.everyTicks)) continue;
    if (fires.weapon === 'laser') fireBolts(state, LASER.bolts, events);
    else launchMissile(state, events);
  }
  const isAssistDue =
    isDue(ticksSinceHit, ASSIST.waitTicks) ||
    (isDue(ticksSinceHit, ASSIST.lastBricksWaitTicks) && hasAtMostBricks(state, ASSIST.lastBricks));
  if (isAssistDue) launchMissile(state, events);
}

/** Returns whether it is still flying. It moves less than a row a tick, so it cannot skip a brick. */
function flyBolt(state: State, bolt: Body, events: Event[]): boolean {
  const { court } = state;
  rememberPosition(bolt);
  bolt.y -= LASER.speed * court.speedScale * TICK_SECONDS;
  const cell = cellAt(state, bolt);
  const brick = cell < 0 ? null : state.bricks[cell];
  if (!brick || !isSolid(state, brick)) return bolt.y > court.top;
  if (isBreakable(brick)) hitBrick(state, cell, false, events);
  else emit(events, 'clang', bolt);
  return false;
}

/** Returns whether it is still flying. It passes over everything but its target. */
function steerMissile(state: State, missile: State['missiles'][number], events: Event[]): boolean {
  const { field } = state;
  const isNew = missile.targetCell === null;
  if (missile.targetCell === null || !state.bricks[missile.targetCell]) {
    missile.targetCell = nearestTarget(state, missile);
  }
  const cell = missile.targetCell;
  const target = cell === null ? undefined : fitToCell(targetBox, state, cell);
  if (isNew && target) missile.heading = bearing(missile, target);
  const fate = flyMissile(missile, target, field, MISSILE);
  if (fate === 'flying') return true;
  if (fate === 'hit' && cell !== null) hitBrick(state, cell, true, events);
  emit(events, 'missileEnd', missile);
  return false;
}

export function moveShots(state: State, events: Event[]): void {
  removeWhere(state.bolts, (bolt) => !flyBolt(state, bolt, events));
  removeWhere(state.missiles, (missile) => !steerMissile(state, missile, events));
}

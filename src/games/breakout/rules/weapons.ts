// Laser bolts and homing missiles.
import { rememberPosition, type Body } from '../../../engine/sim/body';
import { flyMissile, headingTo } from '../../../engine/sim/homing';
import { itemAt } from '../../../engine/sim/list';
import type { Box } from '../../../engine/sim/sweep';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { hitBrick } from './bricks';
import { columnAt, fitToCell, rowAt } from './court';
import { fireBolts, launchMissile } from './spawn';
import { COLUMNS, emit, ROWS, type Event, type State } from './state';
import { HELP, LASER, MISSILE, SALVO } from './tuning';
import { bricksLeft, isBreakable, isSolid, nearestTarget } from './wall';

const targetBox: Box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

function isDue(ticks: number, everyTicks: number): boolean {
  return ticks > 0 && ticks % everyTicks === 0;
}

export function fireWeapons(state: State, events: Event[]): void {
  const { timers, quietTicks } = state;
  if (isDue(timers.laser, LASER.cooldownTicks)) fireBolts(state, 2, events);
  if (isDue(timers.missiles, SALVO.cooldownTicks)) launchMissile(state, events);
  const isHelpDue =
    isDue(quietTicks, HELP.waitTicks) ||
    (isDue(quietTicks, HELP.lastWaitTicks) && bricksLeft(state) <= HELP.lastBricks);
  if (isHelpDue) launchMissile(state, events);
}

/** Says whether it flies on. It moves less than a row a tick, so it cannot skip a brick. */
function flyBolt(state: State, bolt: Body, events: Event[]): boolean {
  const { court } = state;
  rememberPosition(bolt);
  bolt.y -= LASER.speed * court.pace * TICK_SECONDS;
  const row = rowAt(court, bolt.y);
  const cell = row * COLUMNS + columnAt(court, bolt.x);
  const brick = row >= 0 && row < ROWS ? state.bricks[cell] : null;
  if (!brick || !isSolid(state, brick)) return bolt.y > court.top;
  if (isBreakable(brick)) hitBrick(state, cell, false, events);
  else emit(events, 'clang', bolt);
  return false;
}

/** Says whether it flies on. It passes over everything but its target. */
function steerMissile(state: State, missile: State['missiles'][number], events: Event[]): boolean {
  const { field, court } = state;
  const isNew = missile.targetCell === null;
  if (missile.targetCell === null || !state.bricks[missile.targetCell]) {
    missile.targetCell = nearestTarget(state, missile);
  }
  const cell = missile.targetCell;
  const target = cell === null ? undefined : fitToCell(targetBox, court, cell);
  if (isNew && target) missile.heading = headingTo(missile, target, field, MISSILE);
  const fate = flyMissile(missile, target, field, MISSILE);
  if (fate === 'flying') return true;
  if (fate === 'hit' && cell !== null) hitBrick(state, cell, true, events);
  emit(events, 'missileEnd', missile);
  return false;
}

export function moveShots(state: State, events: Event[]): void {
  const { bolts, missiles } = state;
  for (let index = bolts.length - 1; index >= 0; index--) {
    if (!flyBolt(state, itemAt(bolts, index), events)) bolts.splice(index, 1);
  }
  for (let index = missiles.length - 1; index >= 0; index--) {
    if (!steerMissile(state, itemAt(missiles, index), events)) missiles.splice(index, 1);
  }
}

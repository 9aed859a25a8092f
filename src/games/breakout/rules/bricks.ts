// What happens when bricks are hit.
import { removeWhere } from '../../../engine/sim/list';
import { chance } from '../../../engine/sim/random';
import { countDown } from '../../../engine/sim/timers';
import { BRICKS } from '../content/bricks';
import { cellCentre } from './court';
import { emit, type Event } from './events';
import { modified } from './modifiers';
import { award, comboMultiplier } from './score';
import { dropPickup, launchMissile } from './spawn';
import { COLUMNS, type Brick, type State } from './state';
import { BRICK, SCORE } from './tuning';
import { isBreakable, isKey, isLock } from './wall';

function openLocksIfKeysAreGone(state: State, cell: number, events: Event[]): void {
  if (state.bricks.some((brick) => brick && isKey(brick))) return;
  let ticks = 0;
  for (const [lockCell, brick] of state.bricks.entries()) {
    if (!brick || !isLock(brick)) continue;
    ticks += BRICK.unlockGapTicks;
    state.fuses.push({ kind: 'unlock', cell: lockCell, ticks });
  }
  if (ticks === 0) return;
  state.counts.unlocks++;
  emit(events, 'unlock', cellCentre(state.court, cell));
}

function breakBrick(state: State, cell: number, brick: Brick, events: Event[]): void {
  const { counts } = state;
  const { explodes, dropsGift = false } = BRICKS[brick.kind];
  state.bricks[cell] = null;
  state.ticksSinceHit = 0;
  counts.bricks++;
  state.combo++;
  counts.bestCombo = Math.max(counts.bestCombo, state.combo);
  const points = award(state, SCORE.brick * comboMultiplier(state));
  events.push({ kind: 'break', cell, brick, points });

  if (isKey(brick)) openLocksIfKeysAreGone(state, cell, events);
  if (explodes || chance(state, modified(state, 'blastChance'))) {
    state.fuses.push({ kind: 'blast', cell, ticks: BRICK.blastDelayTicks });
  }
  // Each falling pickup lowers the chance, so that a chain of blasts does not fill the screen.
  const dropChance = modified(state, 'pickupChance') / (1 + state.pickups.length);
  if (dropsGift || chance(state, dropChance))
    dropPickup(state, cellCentre(state.court, cell), dropsGift);
  if (chance(state, modified(state, 'missileChance'))) launchMissile(state, events);
}

export function hitBrick(state: State, cell: number, isHeavy: boolean, events: Event[]): void {
  const brick = state.bricks[cell];
  if (!brick || !isBreakable(brick)) return;
  const hits = isHeavy ? BRICK.heavyHits : 1;
  if (hits >= brick.hitsLeft) return breakBrick(state, cell, brick, events);
  brick.hitsLeft -= hits;
  brick.isCracked = true;
  state.ticksSinceHit = 0;
  events.push({ kind: 'crack', cell, brick, points: award(state, SCORE.brick) });
}

function blast(state: State, cell: number, events: Event[]): void {
  state.counts.blasts++;
  emit(events, 'blast', cellCentre(state.court, cell));
  for (let across = -1; across <= 1; across++) {
    const column = (cell % COLUMNS) + across;
    if (column < 0 || column >= COLUMNS) continue;
    for (let down = -1; down <= 1; down++) {
      hitBrick(state, cell + down * COLUMNS + across, true, events);
    }
  }
}

function isBurntOut(fuse: State['fuses'][number]): boolean {
  return fuse.ticks === 0;
}

export function burnFuses(state: State, events: Event[]): void {
  if (state.fuses.length === 0) return;
  for (const fuse of state.fuses) {
    fuse.ticks = countDown(fuse.ticks);
    if (fuse.ticks > 0) continue;
    const lock = state.bricks[fuse.cell];
    if (fuse.kind === 'blast') blast(state, fuse.cell, events);
    else if (lock) breakBrick(state, fuse.cell, lock, events);
  }
  removeWhere(state.fuses, isBurntOut);
}

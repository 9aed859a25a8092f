// What happens when bricks are hit.
import { removeWhere } from '../../../engine/sim/list';
import { chance } from '../../../engine/sim/random';
import { cellCentre } from './court';
import { dropPickup, launchMissile } from './spawn';
import { COLUMNS, emit, type Brick, type Event, type State } from './state';
import { BRICK, PERK, PICKUP, SCORE } from './tuning';
import { isBreakable } from './wall';

export function comboMultiplier(state: State): number {
  return Math.min(state.combo, SCORE.topMultiplier);
}

/** Adds points to the score, and says how many that came to. */
export function award(state: State, points: number): number {
  const earned = Math.round(points * (1 + state.perks.greed * PERK.greedPoints));
  state.score += earned;
  return earned;
}

function openLocksIfKeysAreGone(state: State, cell: number, events: Event[]): void {
  if (state.bricks.some((brick) => brick?.kind === 'key')) return;
  let ticks = 0;
  state.bricks.forEach((brick, lockCell) => {
    if (brick?.kind !== 'lock') return;
    ticks += BRICK.unlockGapTicks;
    state.fuses.push({ kind: 'unlock', cell: lockCell, ticks });
  });
  if (ticks === 0) return;
  state.counts.unlocks++;
  emit(events, 'unlock', cellCentre(state.court, cell));
}

function shatter(state: State, cell: number, brick: Brick, events: Event[]): void {
  const { counts, perks } = state;
  state.bricks[cell] = null;
  state.quietTicks = 0;
  counts.bricks++;
  counts.bestCombo = Math.max(counts.bestCombo, ++state.combo);
  const points = award(state, SCORE.brick * comboMultiplier(state));
  events.push({ kind: 'break', cell, brick, points });

  if (brick.kind === 'key') openLocksIfKeysAreGone(state, cell, events);
  if (brick.kind === 'explosive' || chance(state, perks.volatile * PERK.volatileChance)) {
    state.fuses.push({ kind: 'blast', cell, ticks: BRICK.blastDelayTicks });
  }
  const isGift = brick.kind === 'gift';
  // Chance thins with the pickups already falling, so that a chain does not bury the screen.
  const luck = (PICKUP.chance + perks.lucky * PERK.luckyChance) / (1 + state.pickups.length);
  if (isGift || chance(state, luck)) dropPickup(state, cellCentre(state.court, cell), isGift);
  if (chance(state, perks.hunter * PERK.hunterChance)) launchMissile(state, events);
}

export function hitBrick(state: State, cell: number, isHeavy: boolean, events: Event[]): void {
  const brick = state.bricks[cell];
  if (!brick || !isBreakable(brick)) return;
  const hits = isHeavy ? BRICK.heavyHits : 1;
  if (hits >= brick.hitsLeft) return shatter(state, cell, brick, events);
  brick.hitsLeft -= hits;
  brick.isCracked = true;
  state.quietTicks = 0;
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
    if (fuse.ticks > 0 && --fuse.ticks > 0) continue;
    const lock = state.bricks[fuse.cell];
    if (fuse.kind === 'blast') blast(state, fuse.cell, events);
    else if (lock) shatter(state, fuse.cell, lock, events);
  }
  removeWhere(state.fuses, isBurntOut);
}

export function lapseCombo(state: State, events: Event[]): void {
  const patience = SCORE.comboTicks + state.perks.momentum * PERK.momentumTicks;
  if (state.combo === 0 || state.quietTicks < patience) return;
  state.combo = 0;
  events.push({ kind: 'comboEnd' });
}

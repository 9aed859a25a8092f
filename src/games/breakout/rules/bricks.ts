// What happens when bricks are hit.
import { removeWhere } from '../../../engine/sim/list';
import { chance } from '../../../engine/sim/random';
import { countDown } from '../../../engine/sim/timers';
import { BRICKS } from '../content/bricks';
import {
  hasBrick,
  isBreakable,
  isCore,
  isKey,
  isLock,
  isPermanent,
  nearestTarget,
} from './brick-queries';
import { cellCentre, columnOf, rowOf } from './cells';
import { changeCombo, sustainCombo } from './combo';
import { emit, type Event } from './events';
import { modified } from './modifiers';
import { award, awardBrick } from './score';
import { dropPickup, launchMissile, randomDrop } from './spawn';
import { COLUMNS, type Ball, type Brick, type State } from './state';
import { BOSS, BRICK, SCORE } from './tuning';

/** Sets some bricks to break one after another, and returns whether there were any. */
function crumble(state: State, isDoomed: (brick: Brick) => boolean, gapTicks: number): boolean {
  let ticks = 0;
  for (const [cell, brick] of state.bricks.entries()) {
    if (!brick || !isDoomed(brick)) continue;
    ticks += gapTicks;
    state.fuses.push({ kind: 'crumble', cell, ticks });
  }
  return ticks > 0;
}

function openLocks(state: State, cell: number, events: Event[]): void {
  if (!crumble(state, isLock, BRICK.unlockGapTicks)) return;
  state.counts.unlocks++;
  emit(events, 'unlock', cellCentre(state, cell));
}

function defeatBoss(state: State, cell: number, events: Event[]): void {
  state.hazards.length = 0;
  state.counts.bosses++;
  crumble(state, (brick) => !isPermanent(brick), BOSS.crumbleGapTicks);
  emit(events, 'bossDown', cellCentre(state, cell));
}

/** Raises the combo for a brick, and returns the points that it pays. */
function scoreBrick(state: State, { tint }: Brick, ball?: Ball): number {
  const isSameTint = tint === state.lastTint;
  state.lastTint = tint;
  const tintGain = modified(state, isSameTint ? 'comboPerSameTint' : 'comboPerNewTint');
  changeCombo(state, modified(state, 'comboPerBrick') + tintGain);
  return awardBrick(state, isSameTint, ball);
}

function rollForExtras(state: State, cell: number, isGift: boolean, events: Event[]): void {
  const centre = cellCentre(state, cell);
  // Each falling pickup lowers the chance, so that a chain of blasts does not fill the screen.
  const dropChance = modified(state, 'pickupChance') / (1 + state.pickups.length);
  if (isGift || chance(state, dropChance)) dropPickup(state, centre, randomDrop(state, isGift));
  else if (chance(state, modified(state, 'coinChance'))) dropPickup(state, centre, 'coin');
  if (chance(state, modified(state, 'missileChance'))) launchMissile(state, events);
  const struck = chance(state, modified(state, 'sparkChance'))
    ? nearestTarget(state, centre, false)
    : null;
  if (struck === null) return;
  state.fuses.push({ kind: 'spark', cell: struck, ticks: BRICK.blastDelayTicks });
  events.push({ kind: 'spark', from: centre, to: cellCentre(state, struck) });
}

function breakBrick(state: State, cell: number, brick: Brick, events: Event[], ball?: Ball): void {
  const { explodes, dropsGift = false, regrows } = BRICKS[brick.kind];
  state.bricks[cell] = null;
  // What has grown back pays nothing, or a player could leave the roots and reap it for ever.
  const points = brick.isRegrown ? 0 : scoreBrick(state, brick, ball);
  events.push({ kind: 'break', cell, brick, points });
  if (regrows) state.sprouts.push({ cell, ticks: BRICK.regrowTicks });
  if (brick.isRegrown) return;

  state.counts.bricks++;
  if (isKey(brick) && !hasBrick(state, isKey)) openLocks(state, cell, events);
  if (isCore(brick) && !hasBrick(state, isCore)) defeatBoss(state, cell, events);
  const isCharged = ball !== undefined && ball.blasts > 0;
  if (isCharged) ball.blasts--;
  if (explodes || isCharged || chance(state, modified(state, 'blastChance'))) {
    state.fuses.push({ kind: 'blast', cell, ticks: BRICK.blastDelayTicks });
  }
  rollForExtras(state, cell, dropsGift, events);
}

/** A weak point shuts for a moment after each hit, so that one lucky rattle cannot end a fight. */
function damageTo(state: State, brick: Brick, isHeavy: boolean): number {
  const { boss } = state;
  if (!boss || !isCore(brick)) return isHeavy ? BRICK.heavyHits : 1;
  if (boss.shutTicks > 0) return 0;
  boss.shutTicks = BOSS.shutTicks;
  return modified(state, 'coreDamage');
}

export function hitBrick(
  state: State,
  cell: number,
  isHeavy: boolean,
  events: Event[],
  ball?: Ball,
): void {
  const brick = state.bricks[cell];
  if (!brick || !isBreakable(brick)) return;
  // Hitting what has grown back is no progress, so it does not put off the assist.
  if (!brick.isRegrown) state.ticksSinceHit = 0;
  sustainCombo(state);
  const hits = damageTo(state, brick, isHeavy);
  if (hits === 0) return emit(events, 'clang', cellCentre(state, cell));
  if (hits >= brick.hitsLeft) return breakBrick(state, cell, brick, events, ball);
  brick.hitsLeft -= hits;
  brick.isCracked = true;
  const points = isCore(brick) ? scoreBrick(state, brick, ball) : award(state, SCORE.brick);
  events.push({ kind: 'crack', cell, brick, points });
}

function blast(state: State, cell: number, events: Event[]): void {
  state.counts.blasts++;
  emit(events, 'blast', cellCentre(state, cell));
  // Rows may have slid apart, so each neighbouring row is met where it is now.
  const { offsetsX } = state.wall;
  const row = rowOf(cell);
  for (let other = row - 1; other <= row + 1; other++) {
    const slid = ((offsetsX[row] ?? 0) - (offsetsX[other] ?? 0)) / state.court.cellWidth;
    const middle = columnOf(cell) + Math.round(slid);
    const lastColumn = Math.min(COLUMNS - 1, middle + 1);
    for (let column = Math.max(0, middle - 1); column <= lastColumn; column++) {
      hitBrick(state, other * COLUMNS + column, true, events);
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
    const brick = state.bricks[fuse.cell];
    if (fuse.kind === 'blast') blast(state, fuse.cell, events);
    else if (fuse.kind === 'spark') hitBrick(state, fuse.cell, true, events);
    else if (brick) {
      sustainCombo(state);
      breakBrick(state, fuse.cell, brick, events);
    }
  }
  removeWhere(state.fuses, isBurntOut);
}

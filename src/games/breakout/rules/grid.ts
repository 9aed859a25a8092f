// Levels as text: one character a cell, row by row.
import { BRICK_KINDS, BRICKS, EMPTY_CELL } from '../content/bricks';
import { CELL_COUNT, COLUMNS, type Brick } from './state';
import { BRICK } from './tuning';
import { isBreakable, isKey, isLock, isPermanent } from './wall';

type Wall = readonly (Brick | null)[];
type BrickTest = (brick: Brick) => boolean;

const LEGEND = new Map(
  BRICK_KINDS.flatMap((kind) =>
    Object.entries(BRICKS[kind].cells).map(
      ([character, tint]) => [character, { kind, tint }] as const,
    ),
  ),
);

export function brickFor(character: string, armourHits = BRICK.armourHits): Brick | null {
  const entry = LEGEND.get(character);
  if (!entry) return null;
  const { kind, tint } = entry;
  return { kind, tint, hitsLeft: BRICKS[kind].isArmoured ? armourHits : 1, isCracked: false };
}

/** Turns a grid as it is written, with line breaks and without its empty last rows, into cells. */
export function cellsOf(grid: string): string {
  return grid.replace(/\s/g, '').padEnd(CELL_COUNT, EMPTY_CELL);
}

/** A flood fill from below: the cells that a ball can get to, breaking all but the barriers. */
function reachableCells(wall: Wall, isBarrier: BrickTest): Set<number> {
  const found = new Set([CELL_COUNT]);
  // Iterating a set also visits what is added meanwhile. One free row lies above and one below.
  for (const cell of found) {
    const column = (cell + COLUMNS) % COLUMNS;
    const left = column > 0 ? cell - 1 : cell;
    const right = column < COLUMNS - 1 ? cell + 1 : cell;
    for (const next of [left, right, cell - COLUMNS, cell + COLUMNS]) {
      const isInside = next >= -COLUMNS && next < CELL_COUNT + COLUMNS;
      const brick = wall[next];
      if (isInside && !(brick && isBarrier(brick))) found.add(next);
    }
  }
  return found;
}

function isAnyCutOff(wall: Wall, isWanted: BrickTest, isBarrier: BrickTest): boolean {
  const reachable = reachableCells(wall, isBarrier);
  return wall.some((brick, cell) => brick && isWanted(brick) && !reachable.has(cell));
}

type Flaw = 'nothingToBreak' | 'noKey' | 'sealedIn' | 'keyLockedIn';

/** Why a level could not be cleared with the ball alone. */
export function findFlaw(cells: string): Flaw | undefined {
  const wall = Array.from(cells, (cell) => brickFor(cell));
  const bricks = wall.filter((brick) => brick !== null);
  if (!bricks.some(isBreakable)) return 'nothingToBreak';
  if (bricks.some(isLock) && !bricks.some(isKey)) return 'noKey';
  if (isAnyCutOff(wall, isBreakable, isPermanent)) return 'sealedIn';
  return isAnyCutOff(wall, isKey, (brick) => !isBreakable(brick)) ? 'keyLockedIn' : undefined;
}

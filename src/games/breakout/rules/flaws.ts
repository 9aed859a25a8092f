// Checks a layout, for the generator and the editor.
import { BRICKS } from '../content/bricks';
import { isBreakable, isKey, isLock, isPermanent } from './brick-queries';
import { brickFor, freeColumns, rowsMovingWith, slidesAt, type Layout } from './grid';
import { CELL_COUNT, COLUMNS, ROWS, type Brick } from './state';

type Bricks = readonly (Brick | null)[];
type BrickTest = (brick: Brick) => boolean;

type Flaw =
  | 'nothingToBreak'
  | 'noKey'
  | 'sealedIn'
  | 'keyLockedIn'
  | 'lonePortal'
  | 'noRoomToSlide';

function hasNoRoomToSlide(layout: Layout, row: number): boolean {
  const hasBricks = /[^.]/.test(layout.cells.slice(row * COLUMNS, (row + 1) * COLUMNS));
  if (!hasBricks || !slidesAt(layout, row)) return false;
  const { left, right } = freeColumns(layout.cells, rowsMovingWith(layout, row));
  return left + right === 0;
}

/** A flood fill from below: the cells that a ball can get to, breaking all but the barriers. */
function reachableCells(wall: Bricks, isBarrier: BrickTest): Set<number> {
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

function isAnyCutOff(wall: Bricks, isWanted: BrickTest, isBarrier: BrickTest): boolean {
  const reachable = reachableCells(wall, isBarrier);
  return wall.some((brick, cell) => brick && isWanted(brick) && !reachable.has(cell));
}

/** Why a level could not be cleared with the ball alone, or would not work as it looks. */
export function findFlaw(layout: Layout): Flaw | undefined {
  const all = Array.from(layout.cells, (cell) => brickFor(cell));
  const wall = all.map((brick) =>
    brick && BRICKS[brick.kind].solidDuring === 'never' ? null : brick,
  );
  const bricks = all.filter((brick) => brick !== null);
  if (!bricks.some(isBreakable)) return 'nothingToBreak';
  if (bricks.some(isLock) && !bricks.some(isKey)) return 'noKey';
  if (bricks.filter(({ kind }) => kind === 'portal').length === 1) return 'lonePortal';
  if (Array.from({ length: ROWS }).some((_, row) => hasNoRoomToSlide(layout, row)))
    return 'noRoomToSlide';
  if (isAnyCutOff(wall, isBreakable, isPermanent)) return 'sealedIn';
  return isAnyCutOff(wall, isKey, (brick) => !isBreakable(brick)) ? 'keyLockedIn' : undefined;
}

// Levels as text: one character a cell, row by row.
import { BRICK_KINDS, BRICKS, EMPTY_CELL } from '../content/bricks';
import { MOVERS } from '../content/movers';
import { CELL_COUNT, COLUMNS, ROWS, type Brick } from './state';
import { BRICK } from './tuning';
import { isBreakable, isKey, isLock, isPermanent } from './wall';

/** All that makes a level. `movers` has a mover's mark for each row. */
export interface Layout {
  cells: string;
  movers?: string;
  world?: string;
}

type Bricks = readonly (Brick | null)[];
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
  return {
    kind,
    tint,
    hitsLeft: BRICKS[kind].isArmoured ? armourHits : 1,
    isCracked: false,
    isRegrown: false,
  };
}

/** Turns a grid as it is written, with line breaks and without its empty last rows, into cells. */
export function cellsOf(grid: string): string {
  return grid.replace(/\s/g, '').padEnd(CELL_COUNT, EMPTY_CELL);
}

/** Reads a grid of whole rows, each of which may end in a mover's mark. */
export function layoutOf(grid: string): Layout {
  const rows = grid.trim().split(/\s+/);
  const cells = cellsOf(rows.map((row) => row.slice(0, COLUMNS)).join(''));
  const movers = rows.map((row) => row[COLUMNS] ?? MOVERS.still.mark).join('');
  return /[^.]/.test(movers)
    ? { cells, movers: movers.padEnd(ROWS, MOVERS.still.mark) }
    : { cells };
}

function slidesAt({ movers = '' }: Layout, row: number): boolean {
  return movers[row] === MOVERS.left.mark || movers[row] === MOVERS.right.mark;
}

/** A sliding row moves with those that touch it and have its mover. The others are a boss's body. */
export function rowsMovingWith(layout: Layout, row: number): number[] {
  const { movers = '' } = layout;
  const rows = Array.from({ length: ROWS }, (_, each) => each);
  if (!slidesAt(layout, row)) return rows.filter((each) => !slidesAt(layout, each));
  return rows.filter((each) => {
    const between = movers.slice(Math.min(each, row), Math.max(each, row) + 1);
    return new Set(between).size === 1;
  });
}

/** How many columns are empty on each side of some rows. */
export function freeColumns(cells: string, rows: number[]): { left: number; right: number } {
  const columns = rows.flatMap((row) =>
    Array.from(cells.slice(row * COLUMNS, (row + 1) * COLUMNS)).flatMap((cell, column) =>
      cell === EMPTY_CELL ? [] : [column],
    ),
  );
  if (columns.length === 0) return { left: 0, right: 0 };
  return { left: Math.min(...columns), right: COLUMNS - 1 - Math.max(...columns) };
}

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

type Flaw =
  | 'nothingToBreak'
  | 'noKey'
  | 'sealedIn'
  | 'keyLockedIn'
  | 'lonePortal'
  | 'noRoomToSlide';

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

// Levels as text: one character a cell, row by row.
import { BRICK_KINDS, BRICKS, EMPTY_CELL } from '../content/bricks';
import { MOVERS } from '../content/movers';
import { CELL_COUNT, COLUMNS, ROWS, type Brick } from './state';
import { BRICK } from './tuning';

/** All that makes a level. `movers` has a mover's mark for each row. */
export interface Layout {
  cells: string;
  movers?: string;
  world?: string;
}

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

export function slidesAt({ movers = '' }: Layout, row: number): boolean {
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

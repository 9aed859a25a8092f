// Where the wall's cells are now. Each row may have slid, and the whole wall may have come down.
import type { Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import type { Box } from '../../../engine/sim/sweep';
import { centreX } from './court';
import { COLUMNS, ROWS, type State } from './state';

export function rowOf(cell: number): number {
  return Math.floor(cell / COLUMNS);
}

export function columnOf(cell: number): number {
  return cell % COLUMNS;
}

export function rowLeft({ court, wall }: State, row: number): number {
  return centreX(court) - (court.cellWidth * COLUMNS) / 2 + at(wall.offsetsX, row);
}

export function rowTop({ court, wall }: State, row: number): number {
  return court.bricksTop + wall.offsetY + row * court.cellHeight;
}

export function cellX(state: State, cell: number): number {
  return rowLeft(state, rowOf(cell)) + (columnOf(cell) + 0.5) * state.court.cellWidth;
}

export function cellY(state: State, cell: number): number {
  return rowTop(state, rowOf(cell) + 0.5);
}

export function cellCentre(state: State, cell: number): Point {
  return { x: cellX(state, cell), y: cellY(state, cell) };
}

/** Makes `box` a cell's hitbox. Neighbours touch: the gaps between bricks are only drawn. */
export function fitToCell(box: Box, state: State, cell: number): Box {
  box.x = cellX(state, cell);
  box.y = cellY(state, cell);
  box.halfWidth = state.court.cellWidth / 2;
  box.halfHeight = state.court.cellHeight / 2;
  return box;
}

/** -1 to the left of the row, and `COLUMNS` to its right. */
function columnAt(state: State, row: number, x: number): number {
  return clamp(Math.floor((x - rowLeft(state, row)) / state.court.cellWidth), -1, COLUMNS);
}

/** -1 above the grid, and `ROWS` below it. */
function rowAt(state: State, y: number): number {
  return clamp(Math.floor((y - rowTop(state, 0)) / state.court.cellHeight), -1, ROWS);
}

/** The cell under a point, or -1 off the grid. */
export function cellAt(state: State, { x, y }: Point): number {
  const row = rowAt(state, y);
  if (row < 0 || row === ROWS) return -1;
  const column = columnAt(state, row, x);
  return column < 0 || column === COLUMNS ? -1 : row * COLUMNS + column;
}

/** Visits each cell that a box overlaps, until `test` says yes to one. */
export function someCellIn(
  state: State,
  { x, y, halfWidth, halfHeight }: Box,
  test: (state: State, cell: number) => boolean,
): boolean {
  const lastRow = Math.min(ROWS - 1, rowAt(state, y + halfHeight));
  for (let row = Math.max(0, rowAt(state, y - halfHeight)); row <= lastRow; row++) {
    const firstColumn = Math.max(0, columnAt(state, row, x - halfWidth));
    const lastColumn = Math.min(COLUMNS - 1, columnAt(state, row, x + halfWidth));
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (test(state, row * COLUMNS + column)) return true;
    }
  }
  return false;
}

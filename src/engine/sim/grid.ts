import type { Point, Size } from './body';

const NONE = -1;

/**
 * A broad phase for a field that wraps. Each body is filed by its centre in one cell, so filling is
 * linear in the bodies and a search meets only its neighbours. Once grown, it makes no garbage.
 *
 *     grid.fill(rocks, field);
 *     grid.search(bullet, LARGEST_RADIUS + LONGEST_STRIDE);
 *     for (let rock = grid.next(); rock; rock = grid.next()) { ... }
 */
export class WrapGrid<Item extends Point> {
  private items: readonly Item[] = [];
  private columns = 1;
  private rows = 1;
  private columnsPerUnit = 1;
  private rowsPerUnit = 1;
  /** Each cell is a linked list of indexes into `items`. */
  private firstInCell = new Int32Array(0);
  private nextInCell = new Int32Array(0);
  private found = new Int32Array(0);
  private foundCount = 0;

  /** Cells about as large as a search's reach work best. */
  constructor(private readonly cellSize: number) {}

  /** Files bodies that lie on the field. Call again once they have moved or any is removed. */
  fill(items: readonly Item[], field: Size): void {
    const columns = (this.columns = Math.ceil(field.width / this.cellSize));
    const rows = (this.rows = Math.ceil(field.height / this.cellSize));
    const columnsPerUnit = (this.columnsPerUnit = columns / field.width);
    const rowsPerUnit = (this.rowsPerUnit = rows / field.height);
    this.items = items;
    if (this.firstInCell.length < columns * rows) this.firstInCell = new Int32Array(columns * rows);
    if (this.found.length < items.length) {
      this.nextInCell = new Int32Array(items.length * 2);
      this.found = new Int32Array(items.length * 2);
    }

    const { firstInCell, nextInCell } = this;
    firstInCell.fill(NONE);
    for (let index = 0; index < items.length; index++) {
      const { x, y } = items[index] as Item;
      // Rounding can leave a wrapped body exactly on the far edge.
      const column = Math.min(Math.floor(x * columnsPerUnit), columns - 1);
      const cell = Math.min(Math.floor(y * rowsPerUnit), rows - 1) * columns + column;
      nextInCell[index] = firstInCell[cell] ?? NONE;
      firstInCell[cell] = index;
    }
  }

  /** Finds, once each, every body whose centre is within reach of a point, and some just beyond. */
  search({ x, y }: Point, reach: number): void {
    const { columns, rows, firstInCell, nextInCell, found } = this;
    const left = Math.floor((x - reach) * this.columnsPerUnit);
    const top = Math.floor((y - reach) * this.rowsPerUnit);
    const right = Math.min(Math.floor((x + reach) * this.columnsPerUnit), left + columns - 1);
    const bottom = Math.min(Math.floor((y + reach) * this.rowsPerUnit), top + rows - 1);
    let count = 0;
    // Every bullet searches on every tick, so the inner loop wraps without dividing.
    const firstColumn = wrapIndex(left, columns);
    for (let row = top; row <= bottom; row++) {
      const rowStart = wrapIndex(row, rows) * columns;
      for (let column = firstColumn; column <= firstColumn + right - left; column++) {
        let index = firstInCell[rowStart + (column < columns ? column : column - columns)] ?? NONE;
        for (; index !== NONE; index = nextInCell[index] ?? NONE) found[count++] = index;
      }
    }
    this.foundCount = count;
  }

  /** Hands out what the last search found, one at a time. */
  next(): Item | undefined {
    return this.foundCount > 0 ? this.items[this.found[--this.foundCount] ?? 0] : undefined;
  }
}

function wrapIndex(index: number, count: number): number {
  return index - count * Math.floor(index / count);
}

// Bricks and levels as still pictures, for the guide, the editor and the level picker.
import type { Painter, Sprite } from '../../../engine/render/painter';
import { mapTable } from '../../../engine/sim/list';
import { MOVERS } from '../content/movers';
import { columnOf, rowOf } from '../rules/cells';
import { CELL_SHAPE } from '../rules/court';
import { brickFor } from '../rules/grid';
import { COLUMNS } from '../rules/state';
import { BrickArt } from './brick-art';

export const PICTURE_CELL = { width: 40, height: 40 * CELL_SHAPE };

const art = new BrickArt(PICTURE_CELL);

export const MOVER_SPRITES = mapTable(MOVERS, ({ symbol }): Sprite => ({
  ...PICTURE_CELL,
  paint(context, palette) {
    context.scale(1.5, 1.5);
    context.strokeStyle = palette.ink;
    context.lineWidth = 2;
    context.stroke(new Path2D(symbol));
  },
}));

export function drawCell(painter: Painter, cell: string, x: number, y: number): void {
  const brick = brickFor(cell);
  if (brick) painter.stamp(art.spriteOf(brick), x, y);
}

/** Centres the rows that have bricks on the origin. */
export function drawLevelPicture(painter: Painter, cells: string): void {
  const rows = Math.ceil(cells.replace(/\.+$/, '').length / COLUMNS);
  for (const [index, cell] of Array.from(cells).entries()) {
    const x = (columnOf(index) + 0.5 - COLUMNS / 2) * PICTURE_CELL.width;
    const y = (rowOf(index) + 0.5 - rows / 2) * PICTURE_CELL.height;
    drawCell(painter, cell, x, y);
  }
}

import type { Painter } from '../../engine/render/painter';
import type { LevelKit } from '../game';
import { brickFor, findFlaw } from './rules/grid';
import { CODE_CELLS, decodeLevel, encodeLevel } from './rules/level-code';
import { COLUMNS, ROWS } from './rules/state';
import { BRICK_TEXT, CODE_FAULT_TEXT, FLAW_TEXT, TEXT, TINT_NAMES } from './text';
import { BrickArt } from './view/brick-art';

const art = new BrickArt({ width: 40, height: 32 });

function nameOf(cell: string): string {
  const brick = brickFor(cell);
  if (!brick) return TEXT.eraser;
  return brick.kind === 'plain' ? TINT_NAMES[brick.tint] : BRICK_TEXT[brick.kind][0];
}

export function drawCell(painter: Painter, cell: string, x: number, y: number): void {
  const brick = brickFor(cell);
  if (brick) painter.stamp(art.spriteOf(brick), x, y);
}

export const LEVEL_KIT: LevelKit = {
  columns: COLUMNS,
  rows: ROWS,
  cell: art.cell,
  brushes: Array.from(CODE_CELLS, (cell) => ({ cell, name: nameOf(cell) })),
  drawCell,
  findProblem(cells) {
    const flaw = findFlaw(cells);
    return flaw && FLAW_TEXT[flaw];
  },
  encode: encodeLevel,
  decode(code) {
    const level = decodeLevel(code);
    if ('fault' in level) throw new Error(CODE_FAULT_TEXT[level.fault]);
    return level.cells;
  },
};

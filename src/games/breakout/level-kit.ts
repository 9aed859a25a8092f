import type { LevelKit } from '../../contract/level-kit';
import type { Text } from '../../i18n/translate';
import { PLAIN_CELLS } from './content/bricks';
import { brickFor, findFlaw } from './rules/grid';
import { CODE_CELLS, decodeLevel, encodeLevel } from './rules/level-code';
import { COLUMNS, ROWS } from './rules/state';
import { t } from './text/index';
import { BrickArt } from './view/brick-art';

const art = new BrickArt({ width: 40, height: 32 });

function isPlainCell(cell: string): cell is keyof typeof PLAIN_CELLS {
  return cell in PLAIN_CELLS;
}

function brushName(cell: string): Text {
  if (isPlainCell(cell)) return t.lazy(`tint.${PLAIN_CELLS[cell]}.name`);
  const brick = brickFor(cell);
  return t.lazy(brick ? `brick.${brick.kind}.name` : 'editor.eraser');
}

export const levelKit: LevelKit = {
  columns: COLUMNS,
  rows: ROWS,
  cell: art.cell,
  brushes: Array.from(CODE_CELLS, (cell) => ({ cell, name: brushName(cell) })),
  drawCell(painter, cell, x, y) {
    const brick = brickFor(cell);
    if (brick) painter.stamp(art.spriteOf(brick), x, y);
  },
  findProblem(cells) {
    const flaw = findFlaw(cells);
    return flaw && t(`editor.flaw.${flaw}`);
  },
  encode: encodeLevel,
  decode(code) {
    const level = decodeLevel(code);
    return 'fault' in level ? { problem: t(`editor.code.${level.fault}`) } : level;
  },
};

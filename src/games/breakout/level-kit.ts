import type { Brush, LevelKit } from '../../contract/level-kit';
import type { Text } from '../../i18n/translate';
import { BRICK_KINDS, BRICKS, EMPTY_CELL } from './content/bricks';
import { CAMPAIGN, SETS } from './content/campaign';
import { MOVER_IDS, MOVERS, type MoverId } from './content/movers';
import { WORLDS } from './content/worlds';
import { findFlaw } from './rules/flaws';
import { brickFor } from './rules/grid';
import { decodeLevel, encodeLevel } from './rules/level-code';
import { campaignLayout } from './rules/levels';
import { COLUMNS, ROWS } from './rules/state';
import { t, type Key } from './text/index';
import { drawCell, MOVER_SPRITES, PICTURE_CELL } from './view/pictures';

function brushName(cell: string): Text {
  const brick = brickFor(cell);
  if (!brick) return t.lazy('editor.eraser');
  const { kind, tint } = brick;
  if (kind === 'plain') return t.lazy(`tint.${tint}.name` as Key);
  return t.lazy(kind === 'armoured' ? (`tint.${tint}.armoured` as Key) : `brick.${kind}.name`);
}

function brushDescription(cell: string): Text | undefined {
  const brick = brickFor(cell);
  return brick ? t.lazy(`brick.${brick.kind}.description`) : undefined;
}

const MOVER_DESCRIPTIONS: Partial<Record<MoverId, Text>> = {
  left: t.lazy('mover.slide.description'),
  right: t.lazy('mover.slide.description'),
  descent: t.lazy('mover.descent.description'),
};

const CELLS = [EMPTY_CELL, ...BRICK_KINDS.flatMap((kind) => Object.keys(BRICKS[kind].cells))];

export const levelKit: LevelKit = {
  columns: COLUMNS,
  rows: ROWS,
  cell: PICTURE_CELL,
  brushes: CELLS.map((cell): Brush => ({
    mark: cell,
    name: brushName(cell),
    description: brushDescription(cell),
    draw: (painter, x, y) => drawCell(painter, cell, x, y),
  })),
  movers: MOVER_IDS.map((id): Brush => ({
    mark: MOVERS[id].mark,
    name: t.lazy(`mover.${id}.name`),
    description: MOVER_DESCRIPTIONS[id],
    draw: (painter, x, y) => painter.stamp(MOVER_SPRITES[id], x, y),
  })),
  worlds: SETS.map(({ id, world }) => ({ name: t.lazy(`set.${id}.name`), world: WORLDS[world] })),
  campaignLayout(number) {
    const level = CAMPAIGN[number - 1];
    return level && campaignLayout(level);
  },
  findProblem(layout) {
    const flaw = findFlaw(layout);
    return flaw && t(`editor.flaw.${flaw}`);
  },
  encode: encodeLevel,
  decode(code) {
    const level = decodeLevel(code);
    return 'fault' in level ? { problem: t(`editor.code.${level.fault}`) } : level;
  },
};

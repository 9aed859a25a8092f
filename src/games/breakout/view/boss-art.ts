// The parts that every boss is drawn from, at the scale of `PICTURE_CELL`.
import { NEAR_BLACK, type Color } from '../../../engine/render/colors';
import { createFigure } from '../../../engine/render/figure';
import { memoize } from '../../../engine/sim/memoize';
import { paintHalo } from '../../../engine/render/outline';
import type { Sprite } from '../../../engine/render/painter';
import { mapTable } from '../../../engine/sim/list';
import { BODY_SHAPES, LIMB_SHAPES, type BossLook } from '../content/boss-looks';

/** See-through and soft-edged, so that it is never taken for something that the ball can hit. */
function ghostSprite(path: string, width: number, height: number, color: Color): Sprite {
  return {
    width,
    height,
    paint(context, palette, vivid) {
      const outline = new Path2D(path);
      context.fillStyle = `${palette.ground}a0`;
      context.fill(outline);
      context.fillStyle = `${vivid[color]}38`;
      context.fill(outline);
      paintHalo(context, outline, vivid[color], 18);
      context.strokeStyle = `${palette[color]}a0`;
      context.lineWidth = 2;
      context.stroke(outline);
    },
  };
}

export const ghostOf = memoize(({ body, color }: BossLook) => ({
  body: ghostSprite(BODY_SHAPES[body], 412, 332, color),
  limbs: mapTable(LIMB_SHAPES, (path) => ghostSprite(path, 200, 140, color)),
}));

const WHITE = '#ffe';
const OPEN_EYE = 'M-24 6 24-15Q28 16 0 16-16 16-24 6z';
const BROW = ['M-30 8-26-2 32-27 26-13z', NEAR_BLACK] as const;

/** The right eye in each mood. */
export const EYES = {
  calm: createFigure(34, [[OPEN_EYE, WHITE], BROW]),
  fierce: createFigure(34, [[OPEN_EYE, '#f46'], BROW]),
  hurt: createFigure(34, [['M-24 2 18-18 22-9-2 2 24 8 21 17z', WHITE]]),
  dead: createFigure(34, [
    ['M-12-18 0-6 12-18 18-12 6 0 18 12 12 18 0 6-12 18-18 12-6 0-18-12z', WHITE],
  ]),
};

export const JAW = createFigure(48, [
  ['M-42 4-35-20-27 8-20-7-13 10-7-2 0 10 7-2 13 10 20-7 27 8 35-20 42 4 0 14z', WHITE],
  ['M-46 0Q0 28 46 0 0 16-46 0z', NEAR_BLACK],
]);

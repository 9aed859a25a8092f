// An opponent's face. Its head and each mood are cached pictures; only its pupils move.
import { NEAR_BLACK } from '../../../engine/render/colors';
import { createFigure } from '../../../engine/render/figure';
import { memoize } from '../../../engine/sim/memoize';
import type { Painter, Sprite } from '../../../engine/render/painter';
import { mapTable } from '../../../engine/sim/list';
import { FACES, type Face } from '../content/faces';
import type { OpponentId } from '../content/opponents';

export const FACE_SIZE = 66;
const PUPIL = '#fff';
const EYE_X = 8;
const PUPIL_TRAVEL = 2.2;

/** Each is stroked over the head. With `hasOpenEyes`, the eyes are drawn too. */
const MOODS = {
  calm: { path: 'M-6 13Q0 17 6 13', hasOpenEyes: true },
  fierce: { path: 'M-14-9-3-5M14-9 3-5M-7 14 7 12', hasOpenEyes: true },
  alarmed: { path: 'M0 11a3.5 4 0 1 0 .1 0', hasOpenEyes: true },
  glad: { path: 'M-12 1Q-8-6-4 1M12 1Q8-6 4 1M-8 10Q0 22 8 10z', hasOpenEyes: false },
  hurt: { path: 'M-12-4-5 0-12 3M12-4 5 0 12 3M-6 16Q0 10 6 16', hasOpenEyes: false },
  beaten: {
    path: 'M-11-3l6 6m0-6-6 6M11-3 5 3M5-3l6 6M-7 14l3.5-2 3.5 2 3.5-2 3.5 2',
    hasOpenEyes: false,
  },
} as const;

export type Mood = keyof typeof MOODS;

function createSprite({ fill, head, lines = '', trim }: Face, mood: Mood): Sprite {
  const figure = createFigure(
    FACE_SIZE / 2,
    trim
      ? [
          [head, fill],
          [trim.path, trim.fill],
        ]
      : [[head, fill]],
  );
  return {
    ...figure,
    paint(context, palette, vivid) {
      figure.paint(context, palette, vivid);
      context.stroke(new Path2D(lines));
      context.lineWidth = 2.6;
      context.stroke(new Path2D(MOODS[mood].path));
      if (!MOODS[mood].hasOpenEyes) return;
      context.fillStyle = NEAR_BLACK;
      for (const x of [-EYE_X, EYE_X]) context.fill(new Path2D(`M${x}-5.5a5.5 5.5 0 1 0 .1 0`));
    },
  };
}

const spritesOf = memoize((face: Face) => mapTable(MOODS, (_, mood) => createSprite(face, mood)));

/** Draws about the origin of the chosen coordinates. It looks along (lookX, lookY), each from -1 to 1. */
export function drawFace(painter: Painter, id: OpponentId, mood: Mood, lookX = 0, lookY = 0): void {
  painter.stamp(spritesOf(FACES[id])[mood], 0, 0);
  if (!MOODS[mood].hasOpenEyes) return;
  painter.context.fillStyle = PUPIL;
  painter.disc(lookX * PUPIL_TRAVEL - EYE_X, lookY * PUPIL_TRAVEL, 2.4);
  painter.disc(lookX * PUPIL_TRAVEL + EYE_X, lookY * PUPIL_TRAVEL, 2.4);
}

import { drawBadge } from '../../engine/render/badge';
import type { Painter } from '../../engine/render/painter';
import type { Guide } from '../game';
import { PICKUPS } from './rules/state';
import { PICKUP_TEXT, TEXT } from './text';
import { BADGES, PaddleShape } from './view/shapes';

/** A paddle, and a ball that has flown along a path of SVG data to (24, y). */
function drawShot(painter: Painter, path: string, y: number): void {
  painter.place(-23, 0, 0, 0.65);
  new PaddleShape(0, 32).draw(painter);
  painter.world();
  painter.strokeWith('sky', 2, 0.6);
  painter.context.stroke(new Path2D(path));
  painter.fillWith('ink');
  painter.disc(24, y, 5);
}

export const GUIDE: Guide = {
  steps: TEXT.guide.steps,
  sections: [
    {
      title: TEXT.guide.shots,
      entries: [
        {
          ...TEXT.guide.angle,
          draw: (painter) => drawShot(painter, 'M-15-16-6-29M-15 0H24M-15 16-6 29', 0),
        },
        {
          ...TEXT.guide.spin,
          draw: (painter) => drawShot(painter, 'M-15 4Q16 4 24-22M-27-26l4-4 4 4', -22),
        },
      ],
    },
    {
      title: TEXT.guide.pickups,
      entries: PICKUPS.map((kind) => ({
        ...PICKUP_TEXT[kind],
        draw: (painter) => drawBadge(painter, BADGES[kind], 0, 0, 1.1),
      })),
    },
  ],
};

import { createBadges } from '../../../engine/render/badge';
import { createFigure } from '../../../engine/render/figure';
import type { Sprite } from '../../../engine/render/painter';
import type { ParallaxLayer } from '../../../engine/render/parallax';
import { CLOUD } from '../../../engine/render/scenery/shapes';
import { mapTable } from '../../../engine/sim/list';
import { MISSILES } from '../content/missiles';
import { PLANES } from '../content/planes';
import { POWERS } from '../content/powers';

const CANOPY = 'M15 0Q12-2.5 6-2V2Q12 2.5 15 0z';
const STAR_OUTLINE = 'M0-16 5-6 15-5 8 3 9 13 0 8-9 13-8 3-15-5-5-6z';

export const PLANE_SPRITES = mapTable(PLANES, ({ outline, paint }) =>
  createFigure(26, [
    [outline, paint],
    [CANOPY, '#37d'],
  ]),
);
export const MISSILE_SPRITES = mapTable(MISSILES, ({ outline, color }) =>
  createFigure(20, [[outline, color]]),
);
export const PICKUP_SPRITES = {
  star: createFigure(18, [[STAR_OUTLINE, '#fd5']]),
  ...createBadges(POWERS),
};

const CLOUD_SPRITE: Sprite = {
  width: 200,
  height: 130,
  paint(context, palette) {
    context.scale(2, 2);
    const shade = context.createLinearGradient(0, -12, 0, 16);
    shade.addColorStop(0, palette.card);
    shade.addColorStop(1, `${palette.card}70`);
    context.fillStyle = shade;
    context.fill(new Path2D(CLOUD));
  },
};

export const CLOUDS: readonly ParallaxLayer[] = [
  { sprite: CLOUD_SPRITE, spacing: 270, depth: 0.35, scale: 0.55, alpha: 0.3 },
  { sprite: CLOUD_SPRITE, spacing: 430, depth: 0.8, scale: 1.3, alpha: 0.55 },
];

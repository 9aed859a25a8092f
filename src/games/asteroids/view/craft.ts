// How ships and enemies look. Each is painted about the origin, nose along the x axis.
import { outlinePath } from '../../../engine/render/outline';
import type { Painter, Sprite } from '../../../engine/render/painter';
import type { Color } from '../../../engine/render/palette';
import { FULL_TURN } from '../../../engine/sim/math';
import type { Polygon } from '../../../engine/sim/polygon';
import { ENEMY_HULLS, SHIP_HULL } from '../rules/hulls';
import type { EnemyKind } from '../rules/state';

interface Craft extends Sprite {
  color: Color;
}

/** Room round a hull for its halo. */
export const HALO = 14;

/**
 * A hull with SVG path data on it: `lines` are stroked and `lights` filled, both repeated `arms`
 * times round the centre.
 */
function craft(hull: Polygon, color: Color, arms: number, lines: string, lights: string): Craft {
  const size = (hull.radius + HALO) * 2;
  return {
    color,
    width: size,
    height: size,
    paint(context, palette) {
      const outline = outlinePath(hull);
      // Faint strokes of every width add up to a soft halo.
      context.strokeStyle = `${palette[color]}07`;
      for (let width = 4; width < HALO * 1.5; width += 2) {
        context.lineWidth = width;
        context.stroke(outline);
      }
      context.strokeStyle = palette[color];
      context.fillStyle = palette.ground;
      context.fill(outline);
      context.fillStyle = `${palette[color]}38`;
      context.fill(outline);
      context.lineWidth = 2.4;
      context.stroke(outline);
      context.lineWidth = 1.4;
      context.fillStyle = palette[color];
      for (let arm = 0; arm < arms; arm++) {
        context.stroke(new Path2D(lines));
        context.fill(new Path2D(lights));
        context.rotate(FULL_TURN / arms);
      }
    },
  };
}

function circle(x: number, radius: number): string {
  return `M${x + radius} 0a${radius} ${radius} 0 1 0 0 .01`;
}

/** The second player's ship is striped as well as blue. */
export const SHIPS: readonly Craft[] = [
  craft(SHIP_HULL, 'mint', 1, '', 'M9 0-2 3.5 0 0-2-3.5z'),
  craft(SHIP_HULL, 'sky', 1, '', 'M22 0 6 5V-5zM0 7-5 9V-9L0-7z'),
];

export const ENEMY_CRAFT: Record<EnemyKind, Craft> = {
  saucer: craft(ENEMY_HULLS.saucer, 'rose', 6, circle(0, 11), circle(17.5, 2.2) + circle(0, 4)),
  scout: craft(ENEMY_HULLS.scout, 'rose', 3, 'M8 0h10', circle(0, 5)),
  carrier: craft(
    ENEMY_HULLS.carrier,
    'rose',
    1,
    'M6 11H-16M6-11H-16M-18 4H2M-18-4H2',
    'M26 0 12 5V-5zM-3 21-15 25V17zM-3-21-15-25v8z',
  ),
  mine: craft(ENEMY_HULLS.mine, 'rose', 1, '', circle(0, 4.5)),
  steel: craft(ENEMY_HULLS.steel, 'dim', 6, 'M32 0H15L7.5 13', 'M21 11a2 2 0 1 0 0 .01'),
  boss: craft(
    ENEMY_HULLS.boss,
    'rose',
    4,
    `${circle(0, 28)}M36-21 30-12V12L36 21M20 20 29 29`,
    `M63 0 44 8V-8z${circle(0, 11)}`,
  ),
};

export function seatColor(seat: number): Color {
  return seat === 0 ? 'mint' : 'sky';
}

export function paintSprite(painter: Painter, sprite: Sprite): void {
  painter.stamp(sprite, 0, 0);
}

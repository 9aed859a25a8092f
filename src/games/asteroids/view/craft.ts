// How ships and enemies look. Each is painted about the origin, nose along the x axis.
import type { Color } from '../../../engine/render/colors';
import { outlinePath } from '../../../engine/render/outline';
import type { Painter, Sprite } from '../../../engine/render/painter';
import { at } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import type { Polygon } from '../../../engine/sim/polygon';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from '../content/enemies';
import type { Markings } from '../content/shapes';
import { SHIP_HULL } from '../rules/hulls';

interface Craft extends Sprite {
  color: Color;
}

/** Room round a hull for its halo. */
export const HALO = 14;

function createCraft(hull: Polygon, { color, lines, lights, repeats = 1 }: Markings): Craft {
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
      for (let copy = 0; copy < repeats; copy++) {
        context.stroke(new Path2D(lines));
        context.fill(new Path2D(lights));
        context.rotate(FULL_TURN / repeats);
      }
    },
  };
}

/** By seat. The second player's ship is striped, so that colour is not the only difference. */
export const SHIPS: readonly Craft[] = [
  createCraft(SHIP_HULL, { color: 'mint', lights: 'M9 0-2 3.5 0 0-2-3.5z' }),
  createCraft(SHIP_HULL, { color: 'sky', lights: 'M22 0 6 5V-5zM0 7-5 9V-9L0-7z' }),
];

export const ENEMY_CRAFT = Object.fromEntries(
  ENEMY_KINDS.map((kind) => [kind, createCraft(ENEMIES[kind].hull, ENEMIES[kind].markings)]),
) as Record<EnemyKind, Craft>;

export function seatColor(seat: number): Color {
  return at(SHIPS, seat).color;
}

export function paintSprite(painter: Painter, sprite: Sprite): void {
  painter.stamp(sprite, 0, 0);
}

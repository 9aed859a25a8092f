// How ships and enemies look. Each is painted about the origin, nose along the x axis.
import type { Color } from '../../../engine/render/colors';
import { outlinePath } from '../../../engine/render/outline';
import type { Painter, Sprite } from '../../../engine/render/painter';
import type { Palette } from '../../../engine/render/palette';
import { at } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import type { Polygon } from '../../../engine/sim/polygon';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from '../content/enemies';
import type { Markings } from '../content/shapes';
import { MODELS } from '../content/ships';
import { UPGRADES } from '../content/upgrades';
import type { Ship } from '../rules/state';

/** Room round a hull for its halo, and for a ship's fittings. */
export const HALO = 16;

const SEAT_COLORS: readonly Color[] = ['mint', 'sky'];
/** The second player's ship is striped, so that colour is not the only difference. */
const STRIPE = 'M-1 6-5 7.5V-7.5L-1-6z';

type Build = Pick<Ship, 'model' | 'upgrades'>;

function paintCraft(
  context: CanvasRenderingContext2D,
  palette: Palette,
  hull: Polygon,
  markings: Markings,
): void {
  const { color, lines, lights, repeats = 1 } = markings;
  const outline = outlinePath(hull);
  const plating = context.createRadialGradient(0, 0, 0, 0, 0, hull.radius);
  plating.addColorStop(0, `${palette[color]}20`);
  plating.addColorStop(1, `${palette[color]}78`);
  // Faint strokes of every width add up to a soft halo.
  context.strokeStyle = `${palette[color]}07`;
  for (let width = 4; width < HALO * 1.4; width += 2) {
    context.lineWidth = width;
    context.stroke(outline);
  }
  context.strokeStyle = palette[color];
  context.fillStyle = palette.ground;
  context.fill(outline);
  context.fillStyle = plating;
  context.fill(outline);
  context.lineWidth = 2.6;
  context.stroke(outline);
  context.lineWidth = 1.5;
  context.fillStyle = palette[color];
  for (let copy = 0; copy < repeats; copy++) {
    context.stroke(new Path2D(lines));
    context.fill(new Path2D(lights));
    context.rotate(FULL_TURN / repeats);
  }
}

/** Each upgrade's fitting, on both sides. It is drawn more heavily at each level. */
function paintFittings(
  context: CanvasRenderingContext2D,
  palette: Palette,
  { upgrades }: Build,
): void {
  for (const { id, level } of upgrades) {
    const fitting = new Path2D(UPGRADES[id].fitting);
    context.strokeStyle = palette[UPGRADES[id].badge.color];
    context.lineWidth = 1.4 + level * 0.5;
    for (let side = 0; side < 2; side++) {
      context.stroke(fitting);
      context.scale(1, -1);
    }
  }
}

function spriteAround({ radius }: Polygon, paint: Sprite['paint']): Sprite {
  return { width: (radius + HALO) * 2, height: (radius + HALO) * 2, paint };
}

export function createShipSprite(build: Build, seat: number): Sprite {
  const { hull, lights } = MODELS[build.model];
  return spriteAround(hull, (context, palette) => {
    // Under the hull, whose outline must stay plain: it is what gets hit.
    paintFittings(context, palette, build);
    paintCraft(context, palette, hull, {
      color: seatColor(seat),
      lights: seat === 0 ? lights : STRIPE,
    });
  });
}

/** By a ship's list of upgrades, which is replaced whenever it changes. */
const shipSprites = new WeakMap<Ship['upgrades'], Sprite>();

export function shipSprite(ship: Ship, seat: number): Sprite {
  let sprite = shipSprites.get(ship.upgrades);
  if (!sprite) shipSprites.set(ship.upgrades, (sprite = createShipSprite(ship, seat)));
  return sprite;
}

export const ENEMY_CRAFT = Object.fromEntries(
  ENEMY_KINDS.map((kind) => {
    const { hull, markings } = ENEMIES[kind];
    return [
      kind,
      spriteAround(hull, (context, palette) => paintCraft(context, palette, hull, markings)),
    ];
  }),
) as Record<EnemyKind, Sprite>;

export function seatColor(seat: number): Color {
  return at(SEAT_COLORS, seat);
}

export function paintSprite(painter: Painter, sprite: Sprite): void {
  painter.stamp(sprite, 0, 0);
}

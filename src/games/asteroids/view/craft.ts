// How ships and enemies look. Each is painted about the origin, nose along the x axis.
import { NEAR_BLACK, type Color } from '../../../engine/render/colors';
import { memoize } from '../../../engine/sim/memoize';
import { outlinePath, paintHalo } from '../../../engine/render/outline';
import type { Painter, Sprite } from '../../../engine/render/painter';
import { isLight, type Palette } from '../../../engine/render/palette';
import { at, mapTable } from '../../../engine/sim/list';
import { clamp, FULL_TURN } from '../../../engine/sim/math';
import type { Polygon } from '../../../engine/sim/polygon';
import { ENEMIES } from '../content/enemies';
import type { Markings } from '../content/shapes';
import { MODELS } from '../content/ships';
import { UPGRADES } from '../content/upgrades';
import type { Ship } from '../rules/state';

/** Room round a hull for its halo, and for a ship's fittings. */
export const HALO = 16;

/** In CSS pixels to a world unit. */
const LEGIBLE_SCALE = 0.62;
const MOST_ZOOM = 1.4;

const SEAT_COLORS: readonly Color[] = ['mint', 'sky'];
/** The second player's ship is striped, so that colour is not the only difference. */
const STRIPE = 'M-1 6-5 7.5V-7.5L-1-6z';

type Build = Pick<Ship, 'model' | 'upgrades'>;

function paintCraft(
  context: CanvasRenderingContext2D,
  palette: Palette,
  vivid: Palette,
  hull: Polygon,
  markings: Markings,
): void {
  const { color, lines, lights, repeats = 1 } = markings;
  const outline = outlinePath(hull);
  const plating = context.createRadialGradient(0, 0, 0, 0, 0, hull.radius);
  plating.addColorStop(0, `${vivid[color]}${isLight(palette) ? '80' : '20'}`);
  plating.addColorStop(1, `${vivid[color]}${isLight(palette) ? 'ff' : '78'}`);
  paintHalo(context, outline, vivid[color], HALO * 1.4);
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

function craftSprite(hull: Polygon, markings: Markings, build?: Build): Sprite {
  return {
    width: (hull.radius + HALO) * 2,
    height: (hull.radius + HALO) * 2,
    paint(context, palette, vivid) {
      // Under the hull, whose outline must stay plain: it is what gets hit.
      if (build) paintFittings(context, palette, build);
      // By day a ship is outlined in black, which sets it apart from every enemy and sky.
      const rim = build && isLight(palette) ? { [markings.color]: NEAR_BLACK } : {};
      paintCraft(context, { ...palette, ...rim }, vivid, hull, markings);
    },
  };
}

export function createShipSprite(build: Build, seat: number): Sprite {
  const { hull, lights } = MODELS[build.model];
  return craftSprite(hull, { color: seatColor(seat), lights: seat === 0 ? lights : STRIPE }, build);
}

/** By a ship's list of upgrades, which is replaced whenever it changes. */
const spritesOfBuild = memoize((_upgrades: Ship['upgrades'], ship: Ship) =>
  SEAT_COLORS.map((_, seat) => createShipSprite(ship, seat)),
);

export function shipSprite(ship: Ship, seat: number): Sprite {
  return at(spritesOfBuild(ship.upgrades, ship), seat);
}

export const ENEMY_CRAFT = mapTable(ENEMIES, ({ hull, markings }) => craftSprite(hull, markings));

/** Small things are drawn larger than they are on a small screen, where they would be specks. */
export function zoomOf({ camera }: Painter): number {
  return clamp(LEGIBLE_SCALE / camera.scale, 1, MOST_ZOOM);
}

export function seatColor(seat: number): Color {
  return at(SEAT_COLORS, seat);
}

export function paintSprite(painter: Painter, sprite: Sprite): void {
  painter.stamp(sprite, 0, 0);
}

export function paintZoomed(painter: Painter, sprite: Sprite): void {
  painter.stamp(sprite, 0, 0, 1, zoomOf(painter));
}

/** An exhaust or a comet's tail, which streams back along the x axis. */
export function paintFire(painter: Painter, length: number, halfWidth: number): void {
  const { context } = painter;
  painter.glow(-halfWidth, 0, halfWidth * 3.5, 'coral', 0.7);
  for (let layer = 1; layer <= 2; layer++) {
    painter.fillVivid(layer === 1 ? 'amber' : 'gold', 0.4 + 0.25 * layer);
    context.beginPath();
    context.moveTo(0, halfWidth / layer);
    context.lineTo(-length / layer, 0);
    context.lineTo(0, -halfWidth / layer);
    context.fill();
  }
}

/** A shield's arc ahead of the origin, in the stroke that is set. */
export function paintBow({ context }: Painter, radius: number, halfAngle: number): void {
  context.beginPath();
  context.arc(0, 0, radius, -halfAngle, halfAngle);
  context.stroke();
}

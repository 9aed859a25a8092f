import { createFigure } from '../../../engine/render/figure';
import { CANVAS_FONT, type Sprite } from '../../../engine/render/painter';
import { isLight, type Palette } from '../../../engine/render/palette';
import type { Size } from '../../../engine/sim/body';
import { FULL_TURN } from '../../../engine/sim/math';
import { formatNumber } from '../../../i18n/format';
import { BRICK_KINDS, BRICKS, TINTS } from '../content/bricks';
import type { Brick } from '../rules/state';
import { BRICK } from '../rules/tuning';

type Context = CanvasRenderingContext2D;

const GAP = 3;
const CORNER = 4;
const MARK_WIDTH = 2.1;
const CRACK = 'M-3-9 1-3-3 1 2 9M1-3 8-1 11 3M-3 1-10 3';
const GEM = createFigure(20, [
  ['M0-12 17 0 0 12-17 0z', 'sky'],
  ['M0-7 9 0 0 7-9 0z', '#fff'],
]);

/** Starts a path round the brick's face, some way in from its edge. */
function tracePlate(
  context: Context,
  { width, height }: Size,
  inset: number,
  corner: number,
): void {
  const margin = GAP + inset * 2;
  context.beginPath();
  context.roundRect(
    (margin - width) / 2,
    (margin - height) / 2,
    width - margin,
    height - margin,
    corner,
  );
}

function fill(context: Context, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill();
}

function stroke(context: Context, style: string, width: number, pathData?: string): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  if (pathData) context.stroke(new Path2D(pathData));
  else context.stroke();
}

function paintSlab(context: Context, cell: Size, color: string, corner: number): void {
  const halfHeight = (cell.height - GAP) / 2;
  const sheen = context.createLinearGradient(0, -halfHeight, 0, halfHeight);
  sheen.addColorStop(0, '#fff3');
  sheen.addColorStop(0.5, '#fff0');
  sheen.addColorStop(0.84, '#0000');
  sheen.addColorStop(0.85, '#0003');
  tracePlate(context, cell, 0, corner);
  fill(context, color);
  fill(context, sheen);
}

function paintArmour(
  context: Context,
  cell: Size,
  brick: Brick,
  color: string,
  dark: string,
): void {
  const showsNumber = brick.hitsLeft > (brick.isCracked ? 1 : BRICK.armourHits);
  tracePlate(context, cell, 3.5, 2);
  fill(context, dark + (showsNumber ? 'c8' : brick.isCracked ? '50' : 'a0'));
  tracePlate(context, cell, 6.5, 1);
  if (showsNumber) {
    context.font = CANVAS_FONT;
    context.textAlign = 'center';
    context.fillStyle = color;
    context.scale(0.45, 0.45);
    context.fillText(formatNumber(brick.hitsLeft), 0, 11);
  } else if (brick.isCracked) stroke(context, dark, 2, CRACK);
  else fill(context, color);
}

/** A portal or a well: a dark mouth, since the ball goes through it. */
function paintSwirl(context: Context, cell: Size, palette: Palette, brick: Brick): void {
  const scale = cell.height / 28;
  context.scale(scale, scale);
  context.beginPath();
  context.arc(0, 0, 11.5, 0, FULL_TURN);
  fill(context, palette.ground);
  stroke(context, palette[brick.tint], 2.4);
  stroke(context, palette[brick.tint], MARK_WIDTH, BRICKS[brick.kind].mark);
}

function paintBumper(context: Context, cell: Size, palette: Palette, color: string): void {
  for (const [inset, style] of [
    [0, palette.ink],
    [2.5, color],
    [7, palette.card],
  ] as const) {
    tracePlate(context, cell, inset, cell.height);
    fill(context, style);
  }
}

/** White in both themes: a black brick would look like a hole, or a threat. */
function paintGift(context: Context, cell: Size, palette: Palette, mark?: string): void {
  const [white, dark] = isLight(palette)
    ? [palette.card, palette.ink]
    : [palette.ink, palette.ground];
  paintSlab(context, cell, white, CORNER);
  tracePlate(context, cell, 0.6, CORNER);
  stroke(context, palette.ink, 1.2);
  stroke(context, dark, MARK_WIDTH, mark);
}

function paintBrick(
  context: Context,
  palette: Palette,
  vivid: Palette,
  brick: Brick,
  cell: Size,
  isPassable: boolean,
): void {
  const { kind, tint } = brick;
  const { finish, mark } = BRICKS[kind];
  if (finish === 'white') return paintGift(context, cell, palette, mark);

  const color = vivid[tint];
  // A vivid fill is too pale for a light ground, so an outline in the theme's colour gives the contrast.
  const needsOutline = color !== palette[tint];
  if (finish === 'swirl') return paintSwirl(context, cell, palette, brick);
  if (finish === 'bumper') return paintBumper(context, cell, palette, color);
  if (finish === 'gem') {
    context.scale(cell.width / GEM.width, cell.width / GEM.width);
    return GEM.paint(context, palette, vivid);
  }
  if (isPassable || finish === 'outline') {
    const outline = palette[tint] + (isPassable ? '78' : '');
    tracePlate(context, cell, 1, CORNER);
    fill(context, color + (isPassable ? '14' : '48'));
    context.setLineDash(isPassable ? [2, 5] : []);
    stroke(context, outline, 2);
    context.setLineDash([]);
    return stroke(context, outline, MARK_WIDTH, mark);
  }

  const isMetal = finish === 'metal';
  const corner = isMetal ? 1.5 : CORNER;
  const dark = needsOutline ? palette.ink : palette.ground;
  paintSlab(context, cell, isMetal ? palette.steel : color, corner);
  tracePlate(context, cell, 0.6, corner);
  if (needsOutline || (isMetal && tint !== 'steel')) stroke(context, palette[tint], 1.2);
  // The centre of a corner's rivet.
  const x = cell.width / 2 - 6;
  const y = cell.height / 2 - 6;
  if (isMetal)
    stroke(context, dark, 2.6, `M${x} ${y}h.1M${-x} ${y}h.1M${x} ${-y}h.1M${-x} ${-y}h.1`);
  // A highlight along the top, where there is no mark for it to crowd.
  if (finish === 'slab' && !mark) stroke(context, '#fff5', 2.2, `M${-x} ${-y - 1}H${x}`);
  if (finish === 'armour') paintArmour(context, cell, brick, color, dark);
  if (mark) stroke(context, isMetal ? palette.ink : dark, MARK_WIDTH, mark);
}

/** The pictures of bricks at one cell size, each made when it is first needed. */
export class BrickArt {
  private readonly sprites = new Map<number, Sprite>();

  constructor(readonly cell: Size) {}

  /** A sun or moon brick `isPassable` while it is not solid. */
  spriteOf(brick: Brick, isPassable = false): Sprite {
    const look = BRICK_KINDS.indexOf(brick.kind) * TINTS.length + TINTS.indexOf(brick.tint);
    const wear = brick.hitsLeft * 2 + Number(brick.isCracked || isPassable);
    const key = wear * BRICK_KINDS.length * TINTS.length + look;
    return this.sprites.get(key) ?? this.add(key, { ...brick }, isPassable);
  }

  private add(key: number, brick: Brick, isPassable: boolean): Sprite {
    const sprite: Sprite = {
      ...this.cell,
      paint: (context, palette, vivid) =>
        paintBrick(context, palette, vivid, brick, this.cell, isPassable),
    };
    this.sprites.set(key, sprite);
    return sprite;
  }
}

import { CANVAS_FONT, type Sprite } from '../../../engine/render/painter';
import type { Palette } from '../../../engine/render/palette';
import type { Size } from '../../../engine/sim/body';
import { BRICK_KINDS, TINTS, type Brick } from '../rules/state';
import { BRICK } from '../rules/tuning';

type Context = CanvasRenderingContext2D;

const GAP = 3;
const CORNER = 4;
const MARK_WIDTH = 2.1;
export const BURST = 'M0-6V6M-5.2-3 5.2 3M-5.2 3 5.2-3';

/** SVG path data, stroked. Every kind but the plain has a mark, so colour is never the only sign. */
const MARKS: Partial<Record<Brick['kind'], string>> = {
  explosive: BURST,
  gift: 'M-3.5-2.5C-3.5-7 3.5-7 3.5-2.7 3.5-.5 0-.7 0 1.7M0 5.4v.1',
  key: 'M-2 0a3.5 3.5 0 1 0-7 0 3.5 3.5 0 1 0 7 0H9V4M5 0V3',
  lock: 'M0 0a2.4 2.4 0 1 0-.01 0V5',
  sun: 'M1.5 0a1.5 1.5 0 1 0 0 .1M0-6v.1M0 6v.1M-6 0h.1M6 0h.1M4.2 4.2h.1M-4.2 4.2h.1M4.2-4.2h.1M-4.2-4.2h.1',
  moon: 'M-1-5A5.2 5.2 0 1 0 5 1.5 5 5 0 0 1-1-5',
};
const CRACK = 'M-3-9 1-3-3 1 2 9M1-3 8-1 11 3M-3 1-10 3';

export const BRIGHT_GOLD = '#ffd23f';

/**
 * A light theme's colours are dark enough for text, and so too muddy for a picture. There, these
 * fill the bricks, and an outline in the theme's colour gives the contrast.
 */
const GLAZES: Partial<Palette> = {
  coral: '#f4623a',
  amber: '#ff9d3c',
  gold: BRIGHT_GOLD,
  mint: '#46cf83',
  sky: '#3bb8e6',
  violet: '#9683fa',
  rose: '#fb6497',
};

function isLight({ ground, ink }: Palette): boolean {
  return parseInt(ground.slice(1), 16) > parseInt(ink.slice(1), 16);
}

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

function paintSlab(context: Context, cell: Size, colour: string, corner: number): void {
  const halfHeight = (cell.height - GAP) / 2;
  const sheen = context.createLinearGradient(0, -halfHeight, 0, halfHeight);
  sheen.addColorStop(0, '#ffffff38');
  sheen.addColorStop(0.5, '#ffffff00');
  sheen.addColorStop(0.84, '#00000000');
  sheen.addColorStop(0.85, '#00000030');
  tracePlate(context, cell, 0, corner);
  fill(context, colour);
  fill(context, sheen);
}

function paintArmour(
  context: Context,
  cell: Size,
  brick: Brick,
  colour: string,
  dark: string,
): void {
  const isCounted = brick.hitsLeft > (brick.isCracked ? 1 : BRICK.armourHits);
  tracePlate(context, cell, 3.5, 2);
  fill(context, dark + (isCounted ? 'c8' : brick.isCracked ? '50' : 'a0'));
  tracePlate(context, cell, 6.5, 1);
  if (isCounted) {
    context.font = CANVAS_FONT;
    context.textAlign = 'center';
    context.fillStyle = colour;
    context.scale(0.45, 0.45);
    context.fillText(String(brick.hitsLeft), 0, 11);
  } else if (brick.isCracked) stroke(context, dark, 2, CRACK);
  else fill(context, colour);
}

function paintBrick(
  context: Context,
  palette: Palette,
  brick: Brick,
  cell: Size,
  isAway: boolean,
): void {
  const { kind, tint } = brick;
  const mark = MARKS[kind];
  if (kind === 'gift') {
    paintSlab(context, cell, palette.ink, CORNER);
    return stroke(context, palette.ground, MARK_WIDTH, mark);
  }

  const glaze = isLight(palette) && GLAZES[tint];
  const colour = glaze || palette[tint];
  if (isAway || kind === 'explosive' || kind === 'key') {
    const outline = palette[tint] + (isAway ? '78' : '');
    tracePlate(context, cell, 1, CORNER);
    fill(context, colour + (isAway ? '14' : '48'));
    context.setLineDash(isAway ? [2, 5] : []);
    stroke(context, outline, 2);
    context.setLineDash([]);
    return stroke(context, outline, MARK_WIDTH, mark);
  }

  const isMetal = kind === 'steel' || kind === 'lock';
  const corner = isMetal ? 1.5 : CORNER;
  const dark = glaze ? palette.ink : palette.ground;
  paintSlab(context, cell, isMetal ? palette.steel : colour, corner);
  tracePlate(context, cell, 0.6, corner);
  if (glaze || kind === 'lock') stroke(context, palette[tint], 1.2);
  // The centre of a corner's rivet.
  const x = cell.width / 2 - 6;
  const y = cell.height / 2 - 6;
  if (isMetal)
    stroke(context, dark, 2.6, `M${x} ${y}h.1M${-x} ${y}h.1M${x} ${-y}h.1M${-x} ${-y}h.1`);
  if (kind === 'plain') stroke(context, '#ffffff55', 2.2, `M${-x} ${-y - 1}H${x}`);
  if (kind === 'armoured') paintArmour(context, cell, brick, colour, dark);
  if (mark) stroke(context, isMetal ? palette.ink : dark, MARK_WIDTH, mark);
}

/** The pictures of bricks at one cell size, each made when it is first needed. */
export class BrickArt {
  private readonly sprites = new Map<number, Sprite>();

  constructor(readonly cell: Size) {}

  /** `isAway` is a sun or moon brick's turn to be passed through. */
  spriteOf(brick: Brick, isAway = false): Sprite {
    const look = BRICK_KINDS.indexOf(brick.kind) * TINTS.length + TINTS.indexOf(brick.tint);
    const wear = brick.hitsLeft * 2 + Number(brick.isCracked || isAway);
    const key = wear * BRICK_KINDS.length * TINTS.length + look;
    return this.sprites.get(key) ?? this.add(key, { ...brick }, isAway);
  }

  private add(key: number, brick: Brick, isAway: boolean): Sprite {
    const sprite: Sprite = {
      ...this.cell,
      paint: (context, palette) => paintBrick(context, palette, brick, this.cell, isAway),
    };
    this.sprites.set(key, sprite);
    return sprite;
  }
}

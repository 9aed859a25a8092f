import type { Sprite } from '../../../engine/render/painter';
import type { Palette } from '../../../engine/render/palette';
import type { Size } from '../../../engine/sim/body';
import { BRICK_KINDS, TINTS, type Brick } from '../rules/state';

const GAP = 3;
const CORNER = 4;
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

/** The light theme's colours are dark enough for text, and so too muddy for a picture. */
function glazeOf(tint: Brick['tint']): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--glaze-${tint}`).trim();
}

function paintBrick(
  context: CanvasRenderingContext2D,
  palette: Palette,
  { kind, tint, isCracked }: Brick,
  cell: Size,
  isAway: boolean,
): void {
  const width = cell.width - GAP;
  const height = cell.height - GAP;
  const plate = (inset: number, corner: number): void => {
    context.beginPath();
    context.roundRect(
      inset - width / 2,
      inset - height / 2,
      width - inset * 2,
      height - inset * 2,
      corner,
    );
  };
  const fill = (style: string): void => {
    context.fillStyle = style;
    context.fill();
  };
  const glaze = glazeOf(tint);
  const colour = kind === 'gift' ? palette.ink : glaze || palette[tint];
  const markColour = glaze && kind !== 'gift' ? palette.ink : palette.ground;
  const isHollow = isAway || kind === 'explosive' || kind === 'key';
  const isMetal = kind === 'steel' || kind === 'lock';
  context.lineWidth = 2;

  if (isHollow) {
    plate(1, CORNER);
    fill(colour + (isAway ? '14' : '48'));
    context.strokeStyle = palette[tint] + (isAway ? '78' : 'ff');
    context.setLineDash(isAway ? [2, 5] : []);
    context.stroke();
    context.setLineDash([]);
  } else {
    const sheen = context.createLinearGradient(0, -height / 2, 0, height / 2);
    sheen.addColorStop(0, '#ffffff38');
    sheen.addColorStop(0.5, '#ffffff00');
    sheen.addColorStop(0.84, '#00000000');
    sheen.addColorStop(0.85, '#00000030');
    plate(0, isMetal ? 1.5 : CORNER);
    fill(isMetal ? palette.steel : colour);
    context.fillStyle = sheen;
    context.fill();
    if (glaze && kind !== 'gift') {
      plate(0.5, isMetal ? 1.5 : CORNER);
      context.lineWidth = 1;
      context.strokeStyle = palette[tint];
      context.stroke();
    }
    context.strokeStyle = markColour;
  }

  if (kind === 'plain') {
    context.beginPath();
    context.roundRect(4 - width / 2, 2.5 - height / 2, width - 8, 2.2, 1);
    fill('#ffffff55');
  } else if (kind === 'armoured') {
    plate(3.5, 2);
    fill(`${markColour}${isCracked ? '50' : 'a0'}`);
    plate(6.5, 1);
    context.lineWidth = 2;
    if (isCracked) context.stroke(new Path2D(CRACK));
    else fill(colour);
  } else if (isMetal) {
    const [x, y] = [width / 2 - 4, height / 2 - 4.5];
    context.lineWidth = 2.6;
    context.stroke(new Path2D(`M${x} ${y}h.1M${-x} ${y}h.1M${x} ${-y}h.1M${-x} ${-y}h.1`));
  }
  if (kind === 'lock') {
    plate(0.7, 1.5);
    context.lineWidth = 1.4;
    context.strokeStyle = colour;
    context.stroke();
    context.strokeStyle = palette.ink;
  }
  context.lineWidth = 2.1;
  context.stroke(new Path2D(MARKS[kind]));
}

/** The pictures of bricks at one cell size, each made when it is first needed. */
export class BrickArt {
  private readonly sprites = new Map<number, Sprite>();

  constructor(readonly cell: Size) {}

  /** `isAway` is a sun or moon brick's turn to be passed through. */
  spriteOf(brick: Brick, isAway = false): Sprite {
    const look = BRICK_KINDS.indexOf(brick.kind) * TINTS.length + TINTS.indexOf(brick.tint);
    const key = look * 2 + Number(brick.isCracked || isAway);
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

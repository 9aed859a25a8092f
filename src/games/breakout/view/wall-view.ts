import type { Painter, Sprite } from '../../../engine/render/painter';
import type { Palette } from '../../../engine/render/palette';
import { clamp } from '../../../engine/sim/math';
import { isSolid } from '../rules/brick-queries';
import { cellX, cellY, columnOf, rowLeft, rowOf, rowTop } from '../rules/cells';
import { CELL_COUNT, COLUMNS, MIDDLE_COLUMN, ROWS, type Court, type State } from '../rules/state';
import { BrickArt } from './brick-art';

const ARRIVAL_SECONDS = 0.9;
const DROP_SECONDS = 0.35;
const DROP_HEIGHT = 46;

/**
 * The bricks. They are kept on a canvas of their own, where only a changed cell is painted again,
 * so that a whole wall costs a frame one call, and one more for each group of rows that slides.
 */
export class WallView {
  readonly art: BrickArt;
  private readonly layer = document
    .createElement('canvas')
    .getContext('2d') as CanvasRenderingContext2D;
  private readonly painted: (Sprite | null)[] = Array.from({ length: CELL_COUNT }, () => null);
  /** The painter gets a new palette whenever its canvas, scale or theme has changed. */
  private palette: Palette | undefined;
  private ageSeconds = ARRIVAL_SECONDS;

  constructor(
    private readonly painter: Painter,
    private readonly court: Court,
  ) {
    this.art = new BrickArt({ width: court.cellWidth, height: court.cellHeight });
  }

  startArrival(): void {
    this.ageSeconds = 0;
  }

  draw(state: State, seconds: number): void {
    this.ageSeconds += seconds;
    if (this.ageSeconds < ARRIVAL_SECONDS && seconds > 0) return this.drawArriving(state);

    const { painter } = this;
    if (this.palette !== painter.palette) this.resetLayer();
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const sprite = this.spriteAt(state, cell);
      if (sprite !== this.painted[cell]) this.paintCell(cell, sprite);
    }
    const { offsetsX } = state.wall;
    painter.context.resetTransform();
    painter.context.globalAlpha = 1;
    for (let first = 0, row = 1; row <= ROWS; row++) {
      if (offsetsX[row] === offsetsX[first]) continue;
      this.copyRows(state, first, row);
      first = row;
    }
    painter.world();
  }

  /** On whole device pixels, so that they are copied and not resampled. */
  private copyRows(state: State, first: number, end: number): void {
    const { camera, pixelRatio, shakeOffset, context } = this.painter;
    const { canvas } = this.layer;
    const rowPixels = this.court.cellHeight * this.density;
    const from = Math.round(first * rowPixels);
    const height = Math.round(end * rowPixels) - from;
    const left = Math.round(
      (camera.screenX(rowLeft(state, first), 0) + shakeOffset.x) * pixelRatio,
    );
    const top = Math.round((camera.screenY(0, rowTop(state, 0)) + shakeOffset.y) * pixelRatio);
    context.drawImage(
      canvas,
      0,
      from,
      canvas.width,
      height,
      left,
      top + from,
      canvas.width,
      height,
    );
  }

  private spriteAt(state: State, cell: number): Sprite | null {
    const brick = state.bricks[cell];
    return brick ? this.art.spriteOf(brick, !isSolid(state, brick)) : null;
  }

  /** They drop into place in a wave, from the top centre outwards. */
  private drawArriving(state: State): void {
    const { painter } = this;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const sprite = this.spriteAt(state, cell);
      const steps = cell / COLUMNS + Math.abs(columnOf(cell) - MIDDLE_COLUMN);
      const delay = (steps / (ROWS + COLUMNS / 2)) * (ARRIVAL_SECONDS - DROP_SECONDS);
      const share = clamp((this.ageSeconds - delay) / DROP_SECONDS, 0, 1);
      const y = cellY(state, cell) - DROP_HEIGHT * (1 - share) ** 3;
      if (sprite && share > 0) painter.stamp(sprite, cellX(state, cell), y, share);
    }
  }

  private get density(): number {
    return this.painter.camera.scale * this.painter.pixelRatio;
  }

  private resetLayer(): void {
    const { layer, court, density } = this;
    this.palette = this.painter.palette;
    this.painted.fill(null);
    layer.canvas.width = Math.ceil(court.cellWidth * COLUMNS * density);
    layer.canvas.height = Math.ceil(court.cellHeight * ROWS * density);
    layer.lineCap = layer.lineJoin = 'round';
  }

  private paintCell(cell: number, sprite: Sprite | null): void {
    const { layer, density } = this;
    const { width, height } = this.art.cell;
    const x = Math.round((columnOf(cell) + 0.5) * width * density);
    const y = Math.round((rowOf(cell) + 0.5) * height * density);
    layer.setTransform(density, 0, 0, density, x, y);
    layer.clearRect(-width / 2, -height / 2, width, height);
    sprite?.paint(layer, this.painter.palette, this.painter.vivid);
    this.painted[cell] = sprite;
  }
}

import type { Point, Size } from '../../../engine/sim/body';
import { elongation } from '../../../engine/sim/field';
import { clamp, lerp } from '../../../engine/sim/math';
import type { Box } from '../../../engine/sim/sweep';
import { COLUMNS, ROWS, type Court } from './state';

const SIDEWAYS_HEIGHT = 540;
/** A wider court would distort the levels' pictures. The margins give each thumb a grip. */
const WIDEST_COURT = 770;
export const NARROWEST_MARGIN = 20;
/** The safety floor lies this far below the paddle, and the thumb zone starts there. */
const FLOOR_DEPTH = 20;

interface Layout {
  field: Size;
  court: Court;
}

function uprightLayout(ratio: number): Layout {
  // 0 on a 4:3 tablet, 1 on the tallest phone.
  const tallness = (ratio - 4 / 3) / (2.2 - 4 / 3);
  const width = Math.round(lerp(528, 440, tallness));
  const height = Math.round(width * ratio);
  const top = lerp(56, 92, Math.min(1, tallness * 2));
  const paddleY = height * lerp(0.85, 0.8, tallness);
  const cellHeight = lerp(24, 30, tallness);
  return {
    field: { width, height },
    court: {
      left: 0,
      width,
      top,
      bricksTop: top + cellHeight * 1.7,
      cellHeight,
      paddleY,
      paddleWidth: lerp(116, 112, tallness),
      speedScale: lerp(0.84, 1, tallness),
    },
  };
}

function sidewaysLayout(ratio: number): Layout {
  const fieldWidth = Math.round(SIDEWAYS_HEIGHT * ratio);
  const width = fieldWidth > WIDEST_COURT + NARROWEST_MARGIN * 2 ? WIDEST_COURT : fieldWidth;
  return {
    field: { width: fieldWidth, height: SIDEWAYS_HEIGHT },
    court: {
      left: (fieldWidth - width) / 2,
      width,
      top: 50,
      bricksTop: 84,
      cellHeight: 22,
      paddleY: 474,
      paddleWidth: width * 0.186,
      speedScale: 0.68,
    },
  };
}

export function layOut(screen: Size): Layout {
  return (screen.width > screen.height ? sidewaysLayout : uprightLayout)(elongation(screen));
}

export function centreX(court: Court): number {
  return court.left + court.width / 2;
}

export function floorY(court: Court): number {
  return court.paddleY + FLOOR_DEPTH;
}

/** The nearest place between the walls for the centre of something this wide. */
export function keepInside(court: Court, x: number, halfWidth: number): number {
  return clamp(x, court.left + halfWidth, court.left + court.width - halfWidth);
}

export function cellX(court: Court, cell: number): number {
  return court.left + (((cell % COLUMNS) + 0.5) * court.width) / COLUMNS;
}

export function cellY(court: Court, cell: number): number {
  return court.bricksTop + (Math.floor(cell / COLUMNS) + 0.5) * court.cellHeight;
}

export function cellCentre(court: Court, cell: number): Point {
  return { x: cellX(court, cell), y: cellY(court, cell) };
}

/** Makes `box` a cell's hitbox. Neighbours touch: the gaps between bricks are only drawn. */
export function fitToCell(box: Box, court: Court, cell: number): Box {
  box.x = cellX(court, cell);
  box.y = cellY(court, cell);
  box.halfWidth = court.width / COLUMNS / 2;
  box.halfHeight = court.cellHeight / 2;
  return box;
}

export function columnAt(court: Court, x: number): number {
  return clamp(Math.floor(((x - court.left) / court.width) * COLUMNS), 0, COLUMNS - 1);
}

/** -1 above the grid and `ROWS` below it, where there are no bricks. */
export function rowAt(court: Court, y: number): number {
  return clamp(Math.floor((y - court.bricksTop) / court.cellHeight), -1, ROWS);
}

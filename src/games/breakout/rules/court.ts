import { hudStripHeight } from '../../../contract/hud-strip';
import type { Size } from '../../../engine/sim/body';
import { elongation, LONGEST, SQUAREST } from '../../../engine/sim/field';
import { clamp, lerp } from '../../../engine/sim/math';
import type { Court } from './state';

/** A cell's height over its width. It is the same on every screen, so pictures keep their proportions. */
export const CELL_SHAPE = 0.7;
const SIDEWAYS_HEIGHT = 540;
/** The margins beside it give each thumb a grip. */
const SIDEWAYS_COURT_WIDTH = 540;
/** The safety floor lies this far below the paddle, and the thumb zone starts there. */
const FLOOR_DEPTH = 20;
/** A descending wall must be kept this far above the paddle. */
const DANGER_HEIGHT = 80;
/** Between the HUD and the ceiling, for a boss's bar and the par line. */
const CEILING_GAP = 10;

interface Arena {
  field: Size;
  court: Court;
}

function ceilingY(screen: Size, field: Size): number {
  const scale = Math.min(screen.width / field.width, screen.height / field.height);
  return Math.min(field.height / 6, hudStripHeight(screen) / scale) + CEILING_GAP;
}

function uprightArena(screen: Size, ratio: number): Arena {
  // 0 on a 4:3 tablet, 1 on the tallest phone.
  const tallness = (ratio - SQUAREST) / (LONGEST - SQUAREST);
  const width = Math.round(lerp(528, 440, tallness));
  const field = { width, height: Math.round(width * ratio) };
  const top = ceilingY(screen, field);
  const cellWidth = 40;
  return {
    field,
    court: {
      left: 0,
      width,
      top,
      bricksTop: top + lerp(36, 54, tallness),
      cellWidth,
      cellHeight: cellWidth * CELL_SHAPE,
      paddleY: field.height * lerp(0.87, 0.8, tallness),
      paddleWidth: lerp(120, 112, tallness),
      speedScale: lerp(0.8, 1, tallness),
    },
  };
}

function sidewaysArena(screen: Size, ratio: number): Arena {
  const field = { width: Math.round(SIDEWAYS_HEIGHT * ratio), height: SIDEWAYS_HEIGHT };
  const top = ceilingY(screen, field);
  const cellWidth = 34;
  return {
    field,
    court: {
      left: (field.width - SIDEWAYS_COURT_WIDTH) / 2,
      width: SIDEWAYS_COURT_WIDTH,
      top,
      bricksTop: top + 24,
      cellWidth,
      cellHeight: cellWidth * CELL_SHAPE,
      paddleY: 486,
      paddleWidth: 116,
      speedScale: 0.66,
    },
  };
}

export function layOut(screen: Size): Arena {
  return (screen.width > screen.height ? sidewaysArena : uprightArena)(screen, elongation(screen));
}

export function dangerY(court: Court): number {
  return court.paddleY - DANGER_HEIGHT * court.speedScale;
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

// Sliding rows, the descending wall and a boss's sway.
// The sweep takes bricks to stand still, so the wall waits whenever a move would bring it to a ball.
import { FULL_TURN } from '../../../engine/sim/math';
import { asin, cos, sin } from '../../../engine/sim/portable';
import type { Box } from '../../../engine/sim/sweep';
import { secondsToTicks, TICK_SECONDS } from '../../../engine/sim/time';
import { BOSSES } from '../content/bosses';
import { BRICKS } from '../content/bricks';
import { MOVERS } from '../content/movers';
import { isBreakable, isSolid } from './brick-queries';
import { rowOf, rowTop, someCellIn } from './cells';
import { dangerY } from './court';
import { freeColumns, rowsMovingWith, type Layout } from './grid';
import { modified } from './modifiers';
import { COLUMNS, ROWS, type Court, type Slide, type State, type Wall } from './state';
import { BALL, WALL } from './tuning';

const reach = BALL.radius + WALL.clearance;
const nearBall: Box = { x: 0, y: 0, halfWidth: reach, halfHeight: reach };

/** A sway through all the room beside some rows, which starts from where they are drawn. */
function slideOf(court: Court, cells: string, rows: number[], radiansPerTick: number): Slide {
  const free = freeColumns(cells, rows);
  const lane = (court.width - court.cellWidth * COLUMNS) / 2;
  const centre = ((free.right - free.left) / 2) * court.cellWidth;
  const swing = Math.max(0, ((free.right + free.left) / 2) * court.cellWidth + lane);
  return { centre, swing, phase: swing > 0 ? asin(-centre / swing) : 0, radiansPerTick };
}

function slideOfRow({ court, boss, world }: State, layout: Layout, row: number): Slide | null {
  const mark = layout.movers?.[row];
  const direction = Object.values(MOVERS).find((mover) => mover.mark === mark)?.direction;
  const rows = rowsMovingWith(layout, row);
  if (direction) {
    const slide = slideOf(court, layout.cells, rows, 0);
    const pace = (WALL.slideCellsPerSecond * court.cellWidth * TICK_SECONDS) / (slide.swing || 1);
    return { ...slide, radiansPerTick: direction * Math.min(pace, WALL.maxSlideRadiansPerTick) };
  }
  if (!boss) return null;
  const { swaySeconds, ripple = 0 } = BOSSES[world];
  const slide = slideOf(court, layout.cells, rows, FULL_TURN / secondsToTicks(swaySeconds));
  return { ...slide, phase: slide.phase - ripple * row };
}

function placeWall({ wall, boss, world, court }: State): void {
  for (let row = 0; row < ROWS; row++) {
    const slide = wall.slides[row];
    if (!slide) continue;
    const angle = slide.phase + wall.ticks * slide.radiansPerTick;
    wall.offsetsX[row] = slide.centre + slide.swing * sin(angle);
  }
  const dive = boss && BOSSES[world].dive;
  if (!dive) return;
  const depth = (1 - cos((FULL_TURN * wall.ticks) / secondsToTicks(dive.seconds))) / 2;
  wall.offsetY = depth * dive.rows * court.cellHeight * court.speedScale;
}

export function stillWall(): Wall {
  const offsetsX = Array.from({ length: ROWS }, () => 0);
  return { ticks: 0, offsetsX, offsetY: 0, slides: [], descends: false, portals: [], wells: [] };
}

/** Call once the level's bricks, world and boss are in the state. */
export function setWallGoing(state: State, layout: Layout): void {
  const wall = (state.wall = stillWall());
  const slides = wall.offsetsX.map((_, row) => slideOfRow(state, layout, row));
  if (slides.some(Boolean)) wall.slides = slides;
  wall.descends = !state.boss && Boolean(layout.movers?.includes(MOVERS.descent.mark));
  for (const [cell, brick] of state.bricks.entries()) {
    const effect = brick && BRICKS[brick.kind].effect;
    if (effect === 'teleport') wall.portals.push(cell);
    if (effect === 'pull') wall.wells.push(cell);
  }
  placeWall(state);
}

function isMovingBrick(state: State, cell: number): boolean {
  const { bricks, wall } = state;
  const brick = bricks[cell];
  if (!brick || !isSolid(state, brick)) return false;
  return wall.descends || Boolean(wall.slides[rowOf(cell)]);
}

function isAgainstBall(state: State): boolean {
  for (const ball of state.balls) {
    nearBall.x = ball.x;
    nearBall.y = ball.y;
    if (someCellIn(state, nearBall, isMovingBrick)) return true;
  }
  return false;
}

/** The row that has reached the danger line, or -1. */
function rowAtDangerLine(state: State): number {
  const row = rowOf(state.bricks.findLastIndex(Boolean));
  return rowTop(state, row + 1) >= dangerY(state.court) ? row : -1;
}

/** Steel that reaches the line only stops the wall. */
export function hasWallLanded(state: State): boolean {
  const row = state.wall.descends ? rowAtDangerLine(state) : -1;
  if (row < 0) return false;
  return state.bricks.slice(row * COLUMNS).some((brick) => brick && isBreakable(brick));
}

/** It takes as long on every shape of court. */
function descentPerTick(state: State): number {
  const { court } = state;
  if (!state.wall.descends || state.rallyTicks === 0 || rowAtDangerLine(state) >= 0) return 0;
  const room = dangerY(court) - court.bricksTop - WALL.usualRows * court.cellHeight;
  return (room / WALL.descentTicks) * modified(state, 'threatScale');
}

export function moveWall(state: State): void {
  const { wall } = state;
  if (wall.slides.length === 0 && !wall.descends) return;
  const { offsetY } = wall;
  wall.ticks++;
  wall.offsetY += descentPerTick(state);
  placeWall(state);
  if (!isAgainstBall(state)) return;
  wall.ticks--;
  wall.offsetY = offsetY;
  placeWall(state);
}

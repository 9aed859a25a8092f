import type { Painter } from './painter';

const TILE_SIZE = 10;

/** By tile and by how many of them there are in a row. */
const rows = new Map<string, Path2D[]>();

function rowOf(tile: string, count: number): Path2D {
  const byCount = rows.get(tile) ?? [];
  rows.set(tile, byCount);
  if (byCount[count]) return byCount[count];
  const row = (byCount[count] = new Path2D());
  for (let index = 0; index < count; index++) {
    // A matrix's `e` moves it along x.
    row.addPath(new Path2D(tile), { e: (index - (count - 1) / 2) * TILE_SIZE });
  }
  return row;
}

/** The player's pattern, on a paddle that lies along the x axis about the origin. */
export function drawPaddlePattern(painter: Painter, length: number): void {
  const { tile } = painter.looks.paddle;
  if (!tile) return;
  painter.fillWith('ground', 0.45);
  // One tile short, which leaves the round ends clear.
  painter.context.fill(rowOf(tile, Math.max(0, Math.floor(length / TILE_SIZE) - 1)));
}

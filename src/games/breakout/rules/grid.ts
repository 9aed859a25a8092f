// Levels as text: one character a cell, row by row.
import { CELL_COUNT, COLUMNS, type Brick } from './state';
import { BRICK } from './tuning';

export const EMPTY = '.';
/** Red, orange, yellow, green, blue, violet, pink. A capital is the same colour, armoured. */
export const COLOUR_CELLS = 'roygbvp';

const LEGEND: Record<string, readonly [Brick['kind'], Brick['tint']]> = {
  r: ['plain', 'coral'],
  o: ['plain', 'amber'],
  y: ['plain', 'gold'],
  g: ['plain', 'mint'],
  b: ['plain', 'sky'],
  v: ['plain', 'violet'],
  p: ['plain', 'rose'],
  '*': ['explosive', 'rose'],
  '?': ['gift', 'gold'],
  '#': ['steel', 'steel'],
  k: ['key', 'mint'],
  '=': ['lock', 'mint'],
  s: ['sun', 'amber'],
  m: ['moon', 'violet'],
};

export function brickFor(character: string, armourHits = BRICK.armourHits): Brick | null {
  const lower = character.toLowerCase();
  const entry = LEGEND[lower];
  if (!entry) return null;
  const [kind, tint] = entry;
  return character === lower
    ? { kind, tint, hitsLeft: 1, isCracked: false }
    : { kind: 'armoured', tint, hitsLeft: armourHits, isCracked: false };
}

/** A grid as it is written, with line breaks and without its empty last rows, as cells. */
export function cellsOf(grid: string): string {
  return grid.replace(/\s/g, '').padEnd(CELL_COUNT, EMPTY);
}

/** The cells that a ball can get to from below, breaking all but the `walls` on its way. */
function reachable(cells: string, walls: string): Set<number> {
  const found = new Set([CELL_COUNT]);
  // A set's loop also visits what is added during it. One free row lies above and one below.
  for (const cell of found) {
    const column = (cell + COLUMNS) % COLUMNS;
    const left = column > 0 ? cell - 1 : cell;
    const right = column < COLUMNS - 1 ? cell + 1 : cell;
    for (const next of [left, right, cell - COLUMNS, cell + COLUMNS]) {
      const isInside = next >= -COLUMNS && next < CELL_COUNT + COLUMNS;
      if (isInside && !walls.includes(cells[next] ?? EMPTY)) found.add(next);
    }
  }
  return found;
}

function isAnyCutOff(cells: string, wanted: RegExp, walls: string): boolean {
  const open = reachable(cells, walls);
  return Array.from(cells).some((character, cell) => wanted.test(character) && !open.has(cell));
}

export type Flaw = 'nothingToBreak' | 'noKey' | 'sealedIn' | 'keyLockedIn';

/** Why a level could not be cleared with the ball alone. */
export function findFlaw(cells: string): Flaw | undefined {
  const breakable = /[^.#=]/;
  if (!breakable.test(cells)) return 'nothingToBreak';
  if (cells.includes('=') && !cells.includes('k')) return 'noKey';
  if (isAnyCutOff(cells, breakable, '#')) return 'sealedIn';
  return isAnyCutOff(cells, /k/, '#=') ? 'keyLockedIn' : undefined;
}

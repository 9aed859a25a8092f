// A generated level is an outline filled with bands of colour, mirrored about the middle column.
// Dailies and challenge links depend on every detail here: a change needs a new `rulesVersion`.
import { cycle, idsOf } from '../../../engine/sim/list';
import { square } from '../../../engine/sim/portable';
import {
  chance,
  pick,
  randomInteger,
  randomStream,
  type RandomSource,
} from '../../../engine/sim/random';
import { EMPTY_CELL, PLAIN_CELLS } from '../content/bricks';
import { MOVERS } from '../content/movers';
import type { WallStyle } from '../content/twists';
import { columnOf, rowOf } from './cells';
import { findFlaw } from './flaws';
import { layoutOf, type Layout } from './grid';
import { CELL_COUNT, COLUMNS, MIDDLE_COLUMN } from './state';
import { DAILY_WALL } from './tuning';

const MIN_BRICKS = 36;
/** Up to this difficulty a wall has no guard, so that a run starts gently. */
const PLAIN_DIFFICULTY = 0.21;
/** One of these rows lies under the wall, and brings one of the campaign's ideas. */
const GUARDS = [
  '..#.....#..',
  '..k=====k..',
  '...BB?BB...>',
  '....###....<',
  '@.........@',
  '.+...+...+.',
  '..%.....%..',
  '.wwqwwwqww.',
  '...........!',
];
const COLOUR_CELLS = idsOf(PLAIN_CELLS);

/** `across` counts columns from the middle; `down` runs from -1 at the top to 1 at the bottom. */
type Pattern<Value> = (across: number, down: number, row: number) => Value;

const OUTLINES: readonly Pattern<boolean>[] = [
  (across, down) => across / 6.2 + Math.abs(down) * 0.85 < 1, // diamond
  (across, down) => square(across / 5.4) + square(down) * 0.85 < 1, // disc
  (across, down) => across < 3.4 + down * 2.6, // pyramid
  (across, down) => across < 3.4 - down * 2.6, // funnel
  (across, down) => across < 1.5 + Math.abs(down) * 4, // hourglass
  (across, down) => across > Math.abs(down) * 3.5 - 0.5, // wings
  (across, down) => across > 1 + down * 1.5 || down < -0.3, // arch
  (across, down) => Math.abs(down + 0.5 - across / 5) < 0.7, // roof
  (across, down) => Math.abs(down - 0.5 + across / 5) < 0.7, // chevron
  (across, down) => Math.abs(Math.max(across / 5, Math.abs(down)) - 0.7) > 0.13, // frame
  (across) => across % 4 !== 2, // towers
  (across, _down, row) => row % 3 !== 2 && across !== (row % 6 < 3 ? 2 : 5), // shelves
];

const BANDS: readonly Pattern<number>[] = [
  (_across, _down, row) => row,
  (across) => across,
  (across, _down, row) => (across + row) / 2,
  (across, _down, row) => (MIDDLE_COLUMN - across + row) / 2,
  (across, down) => across * 0.7 + Math.abs(down) * 3,
  (across, down) => Math.max(across, Math.abs(down) * 4.5),
];

interface Plan extends WallStyle {
  outline: Pattern<boolean>;
  rows: number;
  difficulty: number;
}

/** The wall's rows and the guard under them, as a grid writes them. */
function drawRows(source: RandomSource, plan: Plan): string[] {
  const { outline, rows, difficulty, guard = '', explosivePairs = 0, slides = false } = plan;
  const bandAt = pick(source, BANDS);
  const firstColour = randomInteger(source, 0, COLOUR_CELLS.length - 1);
  const armouredBands = Math.floor(difficulty * 2.3 + 0.7);
  const sunAndMoonBand = chance(source, difficulty - 0.4) ? randomInteger(source, 2, 4) : -1;
  // Sliding rows leave a column free at each side.
  const reach = slides ? MIDDLE_COLUMN - 1 : MIDDLE_COLUMN;

  const cells = Array.from({ length: rows * COLUMNS }, (_, cell) => {
    const row = rowOf(cell);
    const across = Math.abs(columnOf(cell) - MIDDLE_COLUMN);
    const down = (row / (rows - 1)) * 2 - 1;
    if (across > reach || !outline(across, down, row)) return EMPTY_CELL;
    const band = Math.floor(bandAt(across, down, row));
    if (band === sunAndMoonBand) return cycle('sm', across + row);
    const colour = cycle(COLOUR_CELLS, firstColour + band);
    // Stepping by two spreads the armoured bands among the plain ones.
    return (band * 2 + 3) % 5 < armouredBands ? colour.toUpperCase() : colour;
  });

  const placePair = (character: string, row: number, across: number): void => {
    const middle = row * COLUMNS + MIDDLE_COLUMN;
    cells[middle - across] = cells[middle + across] = character;
  };
  const insetPair = (character: string): void => {
    const row = randomInteger(source, 1, rows - 2);
    const across = randomInteger(source, 0, MIDDLE_COLUMN - 1);
    if (cells[row * COLUMNS + MIDDLE_COLUMN + across] === EMPTY_CELL) insetPair(character);
    else placePair(character, row, across);
  };
  for (let pair = 0; pair < explosivePairs; pair++) insetPair('*');
  if (difficulty > 0) insetPair('*');
  if (chance(source, difficulty)) insetPair('*');
  insetPair('?');

  const wallRows = Array.from({ length: rows }, (_, row) => {
    const mark = slides ? cycle([MOVERS.left, MOVERS.right], row).mark : '';
    return cells.slice(row * COLUMNS, (row + 1) * COLUMNS).join('') + mark;
  });
  return [...wallRows, EMPTY_CELL.repeat(COLUMNS), guard];
}

/** Draws walls until one has a fitting number of bricks, and no flaw. */
function generate(
  seed: number,
  level: number,
  drawPlan: (source: RandomSource) => Omit<Plan, 'outline'>,
  { minBricks = MIN_BRICKS, maxBricks = CELL_COUNT } = {},
): Layout {
  // A separate random stream makes it the same for everyone, however they have played so far.
  const source = randomStream(seed, level);
  // Five and seven share no factor with the number of outlines, so each comes once before any twice.
  const outline = cycle(OUTLINES, seed + level * (seed % 24 < 12 ? 5 : 7));
  for (;;) {
    const plan = { ...drawPlan(source), outline };
    const layout = layoutOf(drawRows(source, plan).join(' '));
    const bricks = layout.cells.slice(0, plan.rows * COLUMNS).replaceAll(EMPTY_CELL, '').length;
    if (bricks >= minBricks && bricks <= maxBricks && !findFlaw(layout)) return layout;
  }
}

/** Difficulty runs from 0 to 1 and beyond: more rows, more armour, more in the way. */
export function generateLevel(seed: number, level: number, difficulty: number): Layout {
  return generate(seed, level, (source) => ({
    difficulty,
    rows: randomInteger(source, 7, 8) + Math.round(Math.min(1, difficulty) * 2),
    guard: difficulty > PLAIN_DIFFICULTY ? pick(source, GUARDS) : '',
  }));
}

export function generateDailyLevel(
  seed: number,
  level: number,
  difficulty: number,
  style: WallStyle,
): Layout {
  const { minRows, maxRows } = DAILY_WALL;
  return generate(
    seed,
    level,
    (source) => ({ ...style, difficulty, rows: randomInteger(source, minRows, maxRows) }),
    DAILY_WALL,
  );
}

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
import { findFlaw, layoutOf, type Layout } from './grid';
import { CELL_COUNT, COLUMNS, ROWS } from './state';

const MIDDLE = (COLUMNS - 1) / 2;
const MIN_BRICKS = 36;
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
  (across, _down, row) => (MIDDLE - across + row) / 2,
  (across, down) => across * 0.7 + Math.abs(down) * 3,
  (across, down) => Math.max(across, Math.abs(down) * 4.5),
];

function drawLevel(source: RandomSource, outline: Pattern<boolean>, difficulty: number): Layout {
  const rows = randomInteger(source, 7, 8) + Math.round(Math.min(1, difficulty) * 2);
  const bandAt = pick(source, BANDS);
  const firstColour = randomInteger(source, 0, COLOUR_CELLS.length - 1);
  const armouredBands = Math.floor(difficulty * 2.3 + 0.7);
  const sunAndMoonBand = chance(source, difficulty - 0.4) ? randomInteger(source, 2, 4) : -1;

  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => {
    const row = Math.floor(cell / COLUMNS);
    const across = Math.abs((cell % COLUMNS) - MIDDLE);
    const down = (row / (rows - 1)) * 2 - 1;
    if (row >= rows || !outline(across, down, row)) return EMPTY_CELL;
    const band = Math.floor(bandAt(across, down, row));
    if (band === sunAndMoonBand) return cycle('sm', across + row);
    const colour = cycle(COLOUR_CELLS, firstColour + band);
    // Stepping by two spreads the armoured bands among the plain ones.
    return (band * 2 + 3) % 5 < armouredBands ? colour.toUpperCase() : colour;
  });

  const placePair = (character: string, row: number, across: number): void => {
    cells[row * COLUMNS + MIDDLE - across] = cells[row * COLUMNS + MIDDLE + across] = character;
  };
  const insetPair = (character: string): void => {
    const row = randomInteger(source, 1, rows - 2);
    const across = randomInteger(source, 0, MIDDLE - 1);
    if (cells[row * COLUMNS + MIDDLE + across] === EMPTY_CELL) insetPair(character);
    else placePair(character, row, across);
  };
  if (difficulty > 0) insetPair('*');
  if (chance(source, difficulty)) insetPair('*');
  insetPair('?');

  // The first level is plain, so that a run starts gently.
  const guard = difficulty > PLAIN_DIFFICULTY ? pick(source, GUARDS) : '';
  const wallRows = Array.from({ length: ROWS - 1 }, (_, row) =>
    cells.slice(row * COLUMNS, (row + 1) * COLUMNS).join(''),
  );
  return layoutOf([...wallRows.slice(0, rows + 1), guard].join(' '));
}

/** Difficulty runs from 0 to 1 and beyond: more rows, more armour, more in the way. */
export function generateLevel(seed: number, level: number, difficulty: number): Layout {
  // A separate random stream makes it the same for everyone, however they have played so far.
  const source = randomStream(seed, level);
  // Five and seven share no factor with the number of outlines, so each comes once before any twice.
  const outline = cycle(OUTLINES, seed + level * (seed % 24 < 12 ? 5 : 7));
  for (;;) {
    const layout = drawLevel(source, outline, difficulty);
    if (layout.cells.replaceAll(EMPTY_CELL, '').length >= MIN_BRICKS && !findFlaw(layout))
      return layout;
  }
}

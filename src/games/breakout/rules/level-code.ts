// A level in a link: version (1 digit), length of the runs (2), the runs, checksum (4).
// Letters and digits only, since chat programs read `_` and `-` as markup or as a link's end.
// Later versions may change the runs but not what is around them, so that damage is never
// mistaken for a newer version.
import { checksum, CHECKSUM_LENGTH } from '../../../engine/sim/checksum';
import { WORLD_IDS } from '../content/bosses';
import { cellsOf, type Layout } from './grid';
import { CELL_COUNT, ROWS } from './state';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** The order of these is part of the format. Version 2 has room for 52 symbols: add at the end. */
const VERSION_1_CELLS = '.roygbvpO*?#k=sm';
const VERSION_2_SYMBOLS = `${VERSION_1_CELLS}RYGBVP@+wq%X<>!`;
const VERSION_1_LONGEST_RUN = 3;
const HEAD_LENGTH = 3;
const MAX_RUNS_LENGTH = 1 + ROWS + CELL_COUNT;

type CodeFault = 'missing' | 'cutShort' | 'damaged' | 'newer';

export function sealCode(version: string, runs: string): string {
  const body = version + runs.length.toString(36).padStart(HEAD_LENGTH - 1, '0') + runs;
  return body + checksum(body);
}

/** A letter stands for a run of one to three equal cells. */
function writeVersion1(cells: string): string {
  return cells.replace(/(.)\1{0,2}/g, (run, cell: string) =>
    LETTERS.charAt(VERSION_1_CELLS.indexOf(cell) + (run.length - 1) * VERSION_1_CELLS.length),
  );
}

function readVersion1(runs: string): Layout | undefined {
  let cells = '';
  for (const letter of runs) {
    const run = LETTERS.indexOf(letter);
    const length = Math.floor(run / VERSION_1_CELLS.length) + 1;
    if (run < 0 || length > VERSION_1_LONGEST_RUN) return undefined;
    cells += VERSION_1_CELLS.charAt(run % VERSION_1_CELLS.length).repeat(length);
  }
  return cells.length > CELL_COUNT ? undefined : { cells: cellsOf(cells) };
}

/** A letter for the world (`A` is none); then the movers and cells, a letter each, which a digit repeats. */
function writeVersion2({ world, movers = '' }: Layout, cells: string): string {
  const runs = (movers.padEnd(ROWS, '.') + cells).replace(
    /(.)\1{0,8}/g,
    (run, symbol: string) =>
      LETTERS.charAt(VERSION_2_SYMBOLS.indexOf(symbol)) + (run.length > 1 ? run.length : ''),
  );
  return LETTERS.charAt(WORLD_IDS.findIndex((id) => id === world) + 1) + runs;
}

function readVersion2(runs: string): Layout | undefined {
  if (!/^[A-Z]([a-z][2-9]?)+$/i.test(runs)) return undefined;
  const worldIndex = LETTERS.indexOf(runs.charAt(0));
  const symbols = runs
    .slice(1)
    .replace(/(\D)(\d?)/g, (_, letter: string, times: string) =>
      (VERSION_2_SYMBOLS[LETTERS.indexOf(letter)] ?? ' ').repeat(Number(times || 1)),
    );
  const [movers, cells] = [symbols.slice(0, ROWS), symbols.slice(ROWS)];
  const isValid =
    /^[.<>!]{12}$/.test(movers) && !/[ <>!]/.test(cells) && cells.length <= CELL_COUNT;
  if (!isValid || worldIndex > WORLD_IDS.length) return undefined;
  return {
    cells: cellsOf(cells),
    ...(worldIndex > 0 && { world: WORLD_IDS[worldIndex - 1] }),
    ...(/[^.]/.test(movers) && { movers }),
  };
}

const READERS: Record<string, typeof readVersion1> = { 1: readVersion1, 2: readVersion2 };

/** A level that fits version 1 keeps that code, since runs and challenges name a level by its code. */
export function encodeLevel(layout: Layout): string {
  const cells = layout.cells.replace(/\.+$/, '');
  const isPlain = !layout.world && !/[^.]/.test(layout.movers ?? '');
  return isPlain && Array.from(cells).every((cell) => VERSION_1_CELLS.includes(cell))
    ? sealCode('1', writeVersion1(cells))
    : sealCode('2', writeVersion2(layout, cells));
}

/** Ignores spaces and punctuation anywhere, and whatever follows the code. */
export function decodeLevel(text: string): Layout | { fault: CodeFault } {
  const code = text.replace(/[^a-z\d]/gi, '');
  if (!code) return { fault: 'missing' };
  const runsLength = parseInt(code.slice(1, HEAD_LENGTH), 36);
  if (!/^[1-9]/.test(code) || runsLength > MAX_RUNS_LENGTH) return { fault: 'damaged' };
  const end = HEAD_LENGTH + (runsLength || 0);
  if (code.length < end + CHECKSUM_LENGTH) return { fault: 'cutShort' };
  if (!code.startsWith(checksum(code.slice(0, end)), end)) return { fault: 'damaged' };
  const read = READERS[code.charAt(0)];
  if (!read) return { fault: 'newer' };
  return read(code.slice(HEAD_LENGTH, end)) ?? { fault: 'damaged' };
}

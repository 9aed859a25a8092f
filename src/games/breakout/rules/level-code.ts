// A level in a link: version (1 digit), length of the runs (2), the runs, checksum (4).
// Letters and digits only, since chat programs read `_` and `-` as markup or as a link's end.
// Later versions may change the runs but not what is around them, so that damage is never
// mistaken for a newer version.
import { checksum, CHECKSUM_LENGTH } from '../../../engine/sim/checksum';
import { cellsOf } from './grid';
import { CELL_COUNT } from './state';

/** The cells that a code can hold. Their order is part of the format. */
export const CODE_CELLS = '.roygbvpO*?#k=sm';

const VERSION = '1';
/** A letter stands for a run of one to three equal cells. */
const RUN_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuv';
const HEAD_LENGTH = 3;

type CodeFault = 'missing' | 'cutShort' | 'damaged' | 'newer';

export function sealCode(version: string, runs: string): string {
  const body = version + runs.length.toString(36).padStart(HEAD_LENGTH - 1, '0') + runs;
  return body + checksum(body);
}

export function encodeLevel(cells: string): string {
  const runs = cells
    .replace(/\.+$/, '')
    .replace(/(.)\1{0,2}/g, (run, cell: string) =>
      RUN_LETTERS.charAt(CODE_CELLS.indexOf(cell) + (run.length - 1) * CODE_CELLS.length),
    );
  return sealCode(VERSION, runs);
}

/** Ignores spaces and punctuation anywhere, and whatever follows the code. */
export function decodeLevel(text: string): { cells: string } | { fault: CodeFault } {
  const code = text.replace(/[^a-z\d]/gi, '');
  if (!code) return { fault: 'missing' };
  const runCount = parseInt(code.slice(1, HEAD_LENGTH), 36);
  if (!/^[1-9]/.test(code) || runCount > CELL_COUNT) return { fault: 'damaged' };
  const end = HEAD_LENGTH + (runCount || 0);
  if (code.length < end + CHECKSUM_LENGTH) return { fault: 'cutShort' };
  if (!code.startsWith(checksum(code.slice(0, end)), end)) return { fault: 'damaged' };
  if (!code.startsWith(VERSION)) return { fault: 'newer' };

  let cells = '';
  for (const letter of code.slice(HEAD_LENGTH, end)) {
    const run = RUN_LETTERS.indexOf(letter);
    if (run < 0) return { fault: 'damaged' };
    const length = Math.floor(run / CODE_CELLS.length) + 1;
    cells += CODE_CELLS.charAt(run % CODE_CELLS.length).repeat(length);
  }
  return cells.length > CELL_COUNT ? { fault: 'damaged' } : { cells: cellsOf(cells) };
}

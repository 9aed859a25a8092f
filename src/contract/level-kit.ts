import type { Painter } from '../engine/render/painter';
import type { Size } from '../engine/sim/body';
import type { Text } from '../i18n/translate';

/** What the editor needs to paint a game's levels. Cells are one character each, row by row. */
export interface LevelKit {
  columns: number;
  rows: number;
  /** A cell's size in world units. */
  cell: Size;
  /** The first is the empty cell. */
  brushes: readonly { cell: string; name: Text }[];
  drawCell(painter: Painter, cell: string, centreX: number, centreY: number): void;
  /** Why these cells cannot be played, in words for the player. */
  findProblem(cells: string): string | undefined;
  /** Text that is safe in a link as it is. */
  encode(cells: string): string;
  /** A problem tells the player what is wrong with the code. */
  decode(code: string): { cells: string } | { problem: string };
}

import type { Painter } from '../engine/render/painter';
import type { Size } from '../engine/sim/body';
import type { Text } from '../i18n/translate';
import type { World } from './world';

/** All that makes a level. */
export interface Layout {
  /** A brush's mark for each cell, row by row. */
  cells: string;
  /** A mover's mark for each row. Without it, nothing moves. */
  movers?: string;
  /** A world's id. Without it, the level is in the first. */
  world?: string;
}

export interface Brush {
  /** One character. */
  mark: string;
  name: Text;
  /** What it does in play. */
  description?: Text;
  /** Draws it a cell in size. */
  draw(this: void, painter: Painter, centreX: number, centreY: number): void;
}

/** What the editor needs to paint a game's levels. */
export interface LevelKit {
  columns: number;
  rows: number;
  /** A cell's size in world units. */
  cell: Size;
  /** These paint a cell. The first is the empty one. */
  brushes: readonly Brush[];
  /** These paint a whole row. The first leaves it still. */
  movers: readonly Brush[];
  worlds: readonly { name: Text; world: World }[];
  /** A level of the game's campaign, by its number, to start from. */
  campaignLayout(number: number): Layout | undefined;
  /** Why this cannot be played, in words for the player. */
  findProblem(layout: Layout): string | undefined;
  /** Text that is safe in a link as it is. Equal layouts have equal codes. */
  encode(layout: Layout): string;
  /** A problem tells the player what is wrong with the code. */
  decode(code: string): Layout | { problem: string };
}

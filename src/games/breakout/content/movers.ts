import { idsOf } from '../../../engine/sim/list';

/** Words: `mover.<id>.name`. */
interface Mover {
  /** Stands for it after a row of a grid. */
  mark: string;
  /** SVG path data, stroked. */
  symbol: string;
  /** The way that its row sets off: -1 is left. Touching rows with the same mover slide as one. */
  direction?: number;
}

const TABLE = {
  still: { mark: '.', symbol: 'M-3-5V5M3-5V5' },
  left: { mark: '<', symbol: 'M0-5-5 0 0 5M6-5 1 0 6 5', direction: -1 },
  right: { mark: '>', symbol: 'M0-5 5 0 0 5M-6-5-1 0-6 5', direction: 1 },
  /** On any row, it brings the whole wall down. */
  descent: { mark: '!', symbol: 'M-5 0 0 5 5 0M-5-6 0-1 5-6' },
} satisfies Record<string, Mover>;

export type MoverId = keyof typeof TABLE;
export const MOVERS: Record<MoverId, Mover> = TABLE;
export const MOVER_IDS = idsOf(MOVERS);

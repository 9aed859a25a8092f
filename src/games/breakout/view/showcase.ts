import type { Showcase } from '../../../contract/presentation';
import type { Size } from '../../../engine/sim/body';
import { CELL_SHAPE } from '../rules/court';
import { create } from '../rules/create';
import { cellsOf } from '../rules/grid';
import { startLevel } from '../rules/progress';
import type { State } from '../rules/state';

const WIDTH = 480;
/** A taller card shows more of it. */
const WALL = ['rrrrrrrrrrr', 'ooOoo*ooOoo', 'yyyy?yyyyyy', 'gg*ggggg?gg', 'bbbb...bbbb'];

/** A whole game in miniature, on a court the shape of the card. */
export function createShowcase(card: Size): Showcase<State> {
  const height = (WIDTH * card.height) / card.width;
  const cellHeight = Math.min(26, height / 7.5);
  const court = {
    left: 14,
    width: WIDTH - 28,
    // Just above the card, so that the ceiling and the par line are hidden.
    top: -1,
    bricksTop: 16,
    cellWidth: cellHeight / CELL_SHAPE,
    cellHeight,
    paddleY: height * 0.85,
    paddleWidth: 84,
    speedScale: height / 480,
  };
  const setup = { mode: 'campaign', seed: 3, options: {}, screen: card };
  const state = create(setup, { field: { width: WIDTH, height }, court });
  startLevel(state, { cells: cellsOf(WALL.slice(0, Math.max(3, height / 70)).join('')) });
  return { state, part: { x: 0, y: 0, width: WIDTH, height } };
}

import type { Size } from '../../engine/sim/body';
import type { Showcase } from '../game';
import { goalX } from './rules/court';
import { createState } from './rules/create';
import type { State } from './rules/state';
import { COURT } from './rules/tuning';

/** Narrower than a real court, so that the paddles and the ball are large on a small card. */
const BREADTH = 230;

/** A rally at 3–2, on a court of the card's own shape with its thumb zones cropped off. */
export function createShowcase(card: Size): Showcase<State> {
  const length = BREADTH * Math.max(card.width / card.height, 4 / 3);
  const field = { width: length / (1 - 2 * COURT.thumbShare), height: BREADTH };
  const state = createState({ mode: 'versus', seed: 3, options: {}, screen: card }, field);
  state.points = [3, 2];
  state.waitTicks = 0;
  return { state, part: { x: goalX(field, 0), y: 0, width: length, height: BREADTH } };
}

import type { Showcase } from '../../../contract/presentation';
import type { Size } from '../../../engine/sim/body';
import { fieldOfArea } from '../../../engine/sim/field';
import { createState } from '../rules/create';
import { addMissile } from '../rules/missiles';
import type { State } from '../rules/state';

/** Less sky than in play, so that the plane is large on a small card. */
const CARD_AREA = 130_000;

/** Two missiles on the plane's tail. */
export function createShowcase(card: Size): Showcase<State> {
  const state = createState({ mode: 'arcade', seed: 1, options: {}, screen: card });
  state.field = fieldOfArea(CARD_AREA, card);
  state.plane.heading = 0;
  addMissile(state, 'dart', { x: -170, y: -50 }, 0);
  addMissile(state, 'hound', { x: -130, y: 45 }, 0);
  return { state, part: { x: 0, y: 0, ...state.field } };
}

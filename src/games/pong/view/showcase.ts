import type { Showcase } from '../../../contract/presentation';
import type { Size } from '../../../engine/sim/body';
import { goalX } from '../rules/court';
import { createState } from '../rules/create';
import type { State } from '../rules/state';
import { COURT } from '../rules/tuning';

/** Smaller than a real court, so that the paddles and the ball are large on a small card. */
const LEAST_LENGTH = 440;
const LEAST_BREADTH = 220;

/** A rally at 3–2, on a court of the card's own shape with its thumb zones cropped off. */
export function createShowcase(card: Size): Showcase<State> {
  const scale = Math.max(LEAST_LENGTH / card.width, LEAST_BREADTH / card.height);
  const width = card.width * scale;
  const height = card.height * scale;
  const field = { width: width / (1 - 2 * COURT.thumbZoneShare), height };
  const state = createState(
    { mode: 'versus', seed: 3, options: { court: 'bumpers' }, screen: card },
    field,
  );
  state.points = [3, 2];
  state.waitTicks = 0;
  return { state, part: { x: goalX(field, 0), y: 0, width, height } };
}

import type { Showcase } from '../../../contract/presentation';
import type { Size } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import type { RockSize } from '../content/rocks';
import { rules } from '../rules';
import { createRock } from '../rules/rocks';
import { moveToSpawnPoint } from '../rules/respawn';
import type { State } from '../rules/state';
import { enemiesInRound } from '../rules/waves';

/** The card is this many world units high, so the ship is about its size in play. */
const HEIGHT = 210;

/** Each rock's size, and its place as shares of the card's width and height. */
const SCENE: readonly [RockSize, number, number][] = [
  ['large', 0.1, 0.3],
  ['large', 0.88, 0.65],
  ['medium', 0.68, 0.15],
  ['medium', 0.25, 0.85],
  ['medium', 0.97, 0.05],
  ['small', 0.62, 0.85],
  ['small', 0.34, 0.12],
];

/** A field the size of the card, so that the ship and the rocks wrap round and stay in view. */
export function createShowcase(card: Size): Showcase<State> {
  const state = rules.create({ mode: 'arcade', seed: 143, options: {}, screen: card });
  const width = Math.max(HEIGHT * 2, (HEIGHT * card.width) / card.height);
  const field = { width, height: (width * card.height) / card.width };
  const ship = at(state.ships, 0);
  state.field = field;
  state.rocks = [];
  // No more comes in: a card has no room for it.
  state.rocksToCome = 0;
  state.arrivals = enemiesInRound(state);
  ship.upgrades = [{ id: 'drone', level: 1 }];
  for (const [size, x, y] of SCENE) {
    const place = { x: x * field.width, y: y * field.height };
    state.rocks.push(createRock(state, state, size, place, x * 9));
  }
  moveToSpawnPoint(state, ship);
  ship.safeTicks = 0;
  return { state, part: { x: 0, y: 0, ...field } };
}

import type { Game } from '../../contract/game';
import type { BaseState } from '../../contract/rules';

/** A run that reached its ending stays won, however its overtime goes. */
export function isWin({ presentation }: Game, state: BaseState): boolean {
  return state.hasWon || (state.isOver && Boolean(presentation.outcome(state).isWin));
}

import type { Career } from './career';
import type { LevelKit } from './level-kit';
import type { Listing } from './listing';
import type { Presentation } from './presentation';
import type { BaseState, Player, Rules } from './rules';

/** The one contract between a game and the app. */
export interface Game<
  State extends BaseState = BaseState,
  Input = unknown,
  Event = unknown,
  Stat extends string = string,
> {
  listing: Listing;
  rules: Rules<State, Input, Event, Stat>;
  presentation: Presentation<State, Input, Event>;
  /** A player whose runs end. It plays the home card, `?bot` and the tests. */
  createBot(seed: number): Player<State, Input>;
  career: Career<Stat>;
  /** For a game with a level editor. */
  levelKit?: LevelKit;
}

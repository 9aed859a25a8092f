import type { Game } from '../../contract/game';
import { createBot } from './bot';
import { career } from './career';
import { levelKit } from './level-kit';
import { listing } from './listing';
import type { Event } from './rules/events';
import { rules } from './rules/index';
import type { Input } from './rules/input';
import type { State } from './rules/state';
import type { Stat } from './rules/stats';
import { presentation } from './view/index';

export const game: Game<State, Input, Event, Stat> = {
  listing,
  rules,
  presentation,
  createBot,
  career,
  levelKit,
};

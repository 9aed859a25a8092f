import type { Game } from '../../contract/game';
import { createBot } from './bot';
import { career } from './career';
import { listing } from './listing';
import { rules } from './rules';
import type { Event } from './rules/events';
import type { Input } from './rules/input';
import type { State } from './rules/state';
import type { Stat } from './rules/stats';
import { presentation } from './view';

export const game: Game<State, Input, Event, Stat> = {
  listing,
  rules,
  presentation,
  createBot,
  career,
};

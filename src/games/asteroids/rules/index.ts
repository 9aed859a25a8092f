import type { Rules } from '../../../contract/rules';
import { takeUpgrade } from './choices';
import { create } from './create';
import type { Event } from './events';
import type { Input } from './input';
import { endLesson } from './lesson';
import { migrations } from './migrations';
import { slowMotion } from './slow-motion';
import { schema, type State } from './state';
import { stats, type Stat } from './stats';
import { step } from './step';

export const rules: Rules<State, Input, Event, Stat> = {
  schema,
  migrations,
  create,
  step,
  choose(state, offer, choice, events) {
    if (state.lesson) endLesson(state, events);
    else takeUpgrade(state, offer, choice, events);
  },
  slowMotion,
  players: (state) => state.ships,
  stats,
};

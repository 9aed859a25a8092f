import type { Rules } from '../../../contract/rules';
import { createState } from './create';
import type { Event } from './events';
import type { Input } from './input';
import { choose } from './ladder';
import { migrations } from './migrations';
import { slowMotion } from './slow-motion';
import { schema, type State } from './state';
import { stats, type Stat } from './stats';
import { step } from './step';

export const rules: Rules<State, Input, Event, Stat> = {
  schema,
  migrations,
  create: createState,
  step,
  choose,
  slowMotion,
  players: (state) => state.paddles,
  stats,
};

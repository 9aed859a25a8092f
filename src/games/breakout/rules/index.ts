import type { Rules } from '../../../contract/rules';
import { create } from './create';
import type { Event } from './events';
import type { Input } from './input';
import { migrations } from './migrations';
import { choose } from './progress';
import { slowMotion } from './slow-motion';
import { schema, type State } from './state';
import { stats, type Stat } from './stats';
import { step } from './step';

export const rules: Rules<State, Input, Event, Stat> = {
  schema,
  migrations,
  create,
  step,
  choose,
  slowMotion,
  players: ({ paddle }) => [paddle],
  stats,
};

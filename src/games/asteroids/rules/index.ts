import type { Rules } from '../../../contract/rules';
import { choose } from './choices';
import { create } from './create';
import type { Event } from './events';
import type { Input } from './input';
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
  choose,
  slowMotion,
  players: (state) => state.ships.map(({ x, y }) => ({ x, y })),
  stats,
};

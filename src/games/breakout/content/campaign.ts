// The sets' grids are written in the cells of `bricks.ts`. A row may end in a mark from `movers.ts`.
import { DAY_AND_NIGHT } from './set-day-and-night';
import { DEEP_FREEZE } from './set-deep-freeze';
import { FIREWORKS } from './set-fireworks';
import { FIRST_LIGHT } from './set-first-light';
import { FUNFAIR } from './set-funfair';
import { GRAVITY } from './set-gravity';
import { HARD_SHELL } from './set-hard-shell';
import { IRONWORKS } from './set-ironworks';
import { LOCK_AND_KEY } from './set-lock-and-key';
import { OVERGROWTH } from './set-overgrowth';
import { SKY_LANES } from './set-sky-lanes';
import { WHIRLPOOLS } from './set-whirlpools';
import type { WorldId } from './worlds';

interface LevelSet {
  id: string;
  world: WorldId;
  /** The last is the world's boss. */
  levels: readonly { id: string; grid: string }[];
}

/** Stars are stored by level number, so a new set goes at the end. */
export const SETS = [
  FIRST_LIGHT,
  HARD_SHELL,
  FIREWORKS,
  IRONWORKS,
  LOCK_AND_KEY,
  DAY_AND_NIGHT,
  SKY_LANES,
  DEEP_FREEZE,
  OVERGROWTH,
  FUNFAIR,
  WHIRLPOOLS,
  GRAVITY,
] as const satisfies readonly LevelSet[];

/** Every level in order, with its number from 1. */
export const CAMPAIGN = SETS.flatMap((set) =>
  set.levels.map((level, indexInSet) => ({ ...level, set, indexInSet })),
).map((level, index) => ({ ...level, number: index + 1 }));

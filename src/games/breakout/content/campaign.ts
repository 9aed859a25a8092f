// The sets' grids are written in the cells of `bricks.ts`.
import { DAY_AND_NIGHT } from './set-day-and-night';
import { FIREWORKS } from './set-fireworks';
import { FIRST_LIGHT } from './set-first-light';
import { HARD_SHELL } from './set-hard-shell';
import { IRONWORKS } from './set-ironworks';
import { LOCK_AND_KEY } from './set-lock-and-key';

interface LevelSet {
  id: string;
  /** Its first level's difficulty: 0 is the easiest, and 1 is the hardest set's. */
  startDifficulty: number;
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
] as const satisfies readonly LevelSet[];

/** Every level in order, with its number from 1. */
export const CAMPAIGN = SETS.flatMap((set) =>
  set.levels.map((level, indexInSet) => ({ ...level, set, indexInSet })),
).map((level, index) => ({ ...level, number: index + 1 }));

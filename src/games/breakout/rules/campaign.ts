// The campaign's grids. `grid.ts` holds their legend, and `../text.ts` their names.
import { DAY_AND_NIGHT } from './set-day-and-night';
import { FIREWORKS } from './set-fireworks';
import { FIRST_LIGHT } from './set-first-light';
import { HARD_SHELL } from './set-hard-shell';
import { IRONWORKS } from './set-ironworks';
import { LOCK_AND_KEY } from './set-lock-and-key';

export const CAMPAIGN: readonly string[] = [
  ...FIRST_LIGHT,
  ...HARD_SHELL,
  ...FIREWORKS,
  ...IRONWORKS,
  ...LOCK_AND_KEY,
  ...DAY_AND_NIGHT,
];

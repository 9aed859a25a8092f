import { dailySeed } from '../../src/app/profile/daily';
import type { Game } from '../../src/contract/game';
import type { Mode } from '../../src/contract/listing';
import type { Setup } from '../../src/contract/rules';
import { usualOptions } from '../support/options';
import { PHONE } from '../support/play';

const SEED = 7;
const DAYS = ['2027-01-01', '2027-06-15', '2028-02-29'];
const SIDEWAYS_TABLET = { width: 1180, height: 820 };

/** By name: a run of every mode, of each daily on some dates, and of the default mode sideways. */
export function goldenSetups(game: Game): Record<string, Setup> {
  const { modes } = game.listing;
  const setupOf = (mode: Mode, seed = SEED, screen = PHONE) => ({
    mode: mode.id,
    seed,
    options: usualOptions(game, mode),
    screen,
  });
  return Object.fromEntries([
    ...modes.flatMap((mode) =>
      mode.isDaily
        ? DAYS.map((day) => [`${mode.id} ${day}`, setupOf(mode, dailySeed(day))])
        : [[mode.id, setupOf(mode)]],
    ),
    [`${modes[0].id} sideways`, setupOf(modes[0], SEED, SIDEWAYS_TABLET)],
  ]);
}

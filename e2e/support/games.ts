// The tests' lists of games and modes. A new game or mode is covered with no edit here.
import { LISTINGS } from '../../build/listings';
import type { RunRecord } from '../../src/storage/records';
import { aRun as anyRun } from '../../tests/support/records';

export { LISTINGS };

/** Every mode that a plain link opens, which leaves out those that need a level from the editor. */
export const MODES = LISTINGS.flatMap((listing) =>
  listing.modes
    .filter(({ options }) => options.every(({ kind }) => kind !== 'layout'))
    .map((mode) => ({ listing, mode, path: `${listing.id}/${mode.id}` })),
);

/** Each game's default mode, on a fixed seed. */
export const DEFAULT_RUNS = MODES.filter(({ listing, mode }) => mode === listing.modes[0]).map(
  (each) => ({ ...each, hash: `#/${each.path}?seed=7` }),
);

/** A finished run under its mode's present rules, so that it ranks beside one played in a test. */
export function aRun(changes: Partial<RunRecord> = {}): RunRecord {
  const run = anyRun(changes);
  const { modes } = LISTINGS.find(({ id }) => id === run.game)!;
  return {
    ...run,
    rulesVersion: modes.find(({ id }) => id === run.mode)!.rulesVersion,
    ...changes,
  };
}

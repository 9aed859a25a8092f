// The player's rank, from the store.
import type { Career } from '../../contract/career';
import { memoize } from '../../engine/sim/memoize';
import type { RunRecord } from '../../storage/records';
import { loadedGames } from './games';
import { allUnlocks, pointsOf, standingAt, type ListedUnlock, type Standing } from './rank';
import { store } from './store';

type Runs = readonly RunRecord[];

// A screen asks many times, and the store hands out the same list until a run in it changes.
const pointsIn = memoize((runs: Runs, career: Career) => pointsOf(career, runs));
const rewind = memoize((runs: Runs) =>
  memoize((opened: RunRecord) => runs.map((run) => (run.id === opened.id ? opened : run))),
);

function standingOf(runsOf: (gameId: string) => Runs): Standing {
  let points = 0;
  for (const [id, { career }] of loadedGames.value) points += pointsIn(runsOf(id), career);
  return standingAt(points);
}

export function currentStanding(): Standing {
  return standingOf((id) => store.runsOf(id));
}

/**
 * The standing with one run put back as it was when it opened. It is computed afresh, so that runs
 * and games that have arrived since do not count as that run's doing.
 */
export function standingBefore(opened: RunRecord): Standing {
  const runs = rewind(store.runsOf(opened.game))(opened);
  return standingOf((id) => (id === opened.game ? runs : store.runsOf(id)));
}

/** What opens above one rank, up to and with another. */
export function unlocksBetween(above: number, upTo: number): ListedUnlock[] {
  const games = [...loadedGames.value.values()];
  return allUnlocks(games).filter(({ rank }) => rank > above && rank <= upTo);
}

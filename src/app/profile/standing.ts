// The player's rank, from the store.
import type { RunRecord } from '../../storage/records';
import { loadedGames } from './games';
import { allUnlocks, pointsOf, standingAt, type ListedUnlock, type Standing } from './rank';
import { store } from './store';

function standingOf(runsOf: (gameId: string) => readonly RunRecord[]): Standing {
  let points = 0;
  for (const [id, { career }] of loadedGames.value) points += pointsOf(career, runsOf(id));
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
  const runs = store.runsOf(opened.game).map((run) => (run.id === opened.id ? opened : run));
  return standingOf((id) => (id === opened.game ? runs : store.runsOf(id)));
}

/** What opens above one rank, up to and with another. */
export function unlocksBetween(above: number, upTo: number): ListedUnlock[] {
  const games = [...loadedGames.value.values()];
  return allUnlocks(games).filter(({ rank }) => rank > above && rank <= upTo);
}

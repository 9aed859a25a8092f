// The player's rank, from the store.
import type { Unlock } from '../../contract/career';
import { loadedGames } from './games';
import { allUnlocks, pointsOf, standingAt, type Standing } from './rank';
import { store } from './store';

export function currentStanding(): Standing {
  let points = 0;
  for (const [id, { career }] of loadedGames.value) points += pointsOf(career, store.runsOf(id));
  return standingAt(points);
}

/** What opens above one rank, up to and with another. */
export function unlocksBetween(above: number, upTo: number): Unlock[] {
  const careers = [...loadedGames.value.values()].map(({ career }) => career);
  return allUnlocks(careers).filter(({ rank }) => rank > above && rank <= upTo);
}

import { loadGames } from '../../src/games/index';
import { playGoldenRun } from './play';
import { goldenSetups } from './setups';

const GAMES = await loadGames();

export const GAME_IDS = GAMES.map(({ listing }) => listing.id);

/** What a game's file should hold under the present rules. */
export function recordGoldenRuns(gameId: string) {
  const setups = goldenSetups(GAMES[GAME_IDS.indexOf(gameId)]);
  return Object.fromEntries(
    Object.entries(setups).map(([name, setup]) => [
      name,
      { setup, result: playGoldenRun(gameId, setup) },
    ]),
  );
}

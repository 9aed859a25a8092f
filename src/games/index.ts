import type { Game } from './game';

/** The games, by id. Each is a file of its own in the build, so a link to one waits for no other. */
export const GAME_LOADERS: Readonly<Record<string, () => Promise<Game>>> = {
  breakout: async () => (await import('./breakout/index')).breakout,
  pong: async () => (await import('./pong/index')).pong,
  asteroids: async () => (await import('./asteroids/index')).asteroids,
};

export function loadGames(): Promise<Game[]> {
  return Promise.all(Object.values(GAME_LOADERS).map((load) => load()));
}

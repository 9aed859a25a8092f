import type { Game } from '../contract/game';
import type { Listing } from '../contract/listing';

/** The games, by folder, in the order in which home shows them. */
const GAME_IDS = ['breakout', 'pong', 'asteroids', 'evade'];

const listings = import.meta.glob<Listing>('./*/listing.ts', { import: 'listing', eager: true });
const loaders = import.meta.glob<Game>('./*/index.ts', { import: 'game' });

export const LISTINGS = GAME_IDS.map((id) => listings[`./${id}/listing.ts`] as Listing);

/** Each game is a file of its own in the build, so a link to one waits for no other. */
export function loadGame({ id }: Listing): Promise<Game> {
  return (loaders[`./${id}/index.ts`] as () => Promise<Game>)();
}

export function loadGames(): Promise<Game[]> {
  return Promise.all(LISTINGS.map(loadGame));
}

import type { Listing, Mode } from '../../contract/listing';
import { parseAddress } from './address';

export type Route =
  | { screen: 'home' }
  | { screen: 'scores' | 'settings' | 'rank' | 'missing' }
  | { screen: 'daily'; day: string | null }
  | { screen: 'game'; listing: Listing; modeId: string | null }
  | { screen: 'guide'; listing: Listing }
  | { screen: 'editor'; listing: Listing; levelId: string | null }
  | { screen: 'play'; listing: Listing; mode: Mode; query: URLSearchParams };

/** The mode that plays levels from the editor, if the game has one. */
export function editorMode({ modes }: Listing): Mode | undefined {
  return modes.find(({ options }) => options.some(({ kind }) => kind === 'layout'));
}

/** The modes that a player picks from on the game's page. */
export function listedModes(listing: Listing): Mode[] {
  return listing.modes.filter((mode) => mode !== editorMode(listing));
}

export function parseRoute(hash: string, listings: readonly Listing[]): Route {
  const { path, query } = parseAddress(hash);
  const [first, second, ...rest] = path;
  if (!first) return { screen: 'home' };
  if (!second && (first === 'scores' || first === 'settings' || first === 'rank'))
    return { screen: first };
  if (!second && first === 'daily') return { screen: 'daily', day: query.get('day') };

  const listing = listings.find(({ id }) => id === first);
  if (!listing || rest.length > 0) return { screen: 'missing' };
  if (!second) return { screen: 'game', listing, modeId: query.get('mode') };
  if (second === 'guide') return { screen: 'guide', listing };
  if (second === 'editor' && editorMode(listing)) {
    return { screen: 'editor', listing, levelId: query.get('level') };
  }
  const mode = listing.modes.find(({ id }) => id === second);
  return mode ? { screen: 'play', listing, mode, query } : { screen: 'missing' };
}

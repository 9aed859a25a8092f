import type { Game, LayoutOption, Mode } from '../games/game';

export type Route =
  | { screen: 'home' | 'scores' | 'settings' | 'missing' }
  | { screen: 'game' | 'guide'; game: Game }
  | { screen: 'editor'; workshop: Workshop; levelId: string | null }
  | { screen: 'play'; game: Game; mode: Mode; query: URLSearchParams };

/** A game that plays levels of the player's own, with the mode and option that carry them. */
export interface Workshop {
  game: Game;
  mode: Mode;
  option: LayoutOption;
}

export function workshopOf(game: Game): Workshop | undefined {
  for (const mode of game.modes) {
    const option = mode.options.find((each) => each.kind === 'layout');
    if (option) return { game, mode, option };
  }
  return undefined;
}

/** The modes that a player picks from; the editor leads to the other. */
export function listedModes(game: Game): Mode[] {
  const unlisted = workshopOf(game)?.mode;
  return game.modes.filter((mode) => mode !== unlisted);
}

export function hashOf(path: readonly string[], query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${path.join('/')}${search && `?${search}`}`;
}

/** Chat and mail programs wrap a link, escape its ampersands and leave punctuation on its end. */
function tidy(hash: string): string {
  return hash
    .replace(/\s|%(20|0A|0D|09)/gi, '')
    .replaceAll('&amp;', '&')
    .replace(/([^\w=%]|%3E|%22|%[89A-F][\dA-F]){1,16}$/i, '');
}

export function parseRoute(hash: string, games: readonly Game[]): Route {
  const [path = '', search] = tidy(hash).split('?');
  const [first, second, ...rest] = path.split(/[#/]/).filter(Boolean);
  const query = new URLSearchParams(search);
  if (!first) return { screen: 'home' };
  if (!second && (first === 'scores' || first === 'settings')) return { screen: first };

  const game = games.find(({ id }) => id === first);
  if (!game || rest.length > 0) return { screen: 'missing' };
  if (!second) return { screen: 'game', game };
  if (second === 'guide') return { screen: 'guide', game };
  const workshop = second === 'editor' && workshopOf(game);
  if (workshop) return { screen: 'editor', workshop, levelId: query.get('level') };
  const mode = game.modes.find(({ id }) => id === second);
  return mode ? { screen: 'play', game, mode, query } : { screen: 'missing' };
}

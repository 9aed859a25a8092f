import type { Game } from '../games/game';
import { openDatabase } from '../storage/database';
import type { RunRecord } from '../storage/records';
import { Store } from '../storage/store';
import { useWatched } from './ui/watched';

export const store = new Store(openDatabase());

export function runsOf(game: Game): RunRecord[] {
  return store.all('run').filter((run) => run.game === game.id);
}

/** Renders the component again whenever anything stored changes. */
export function useStore(): void {
  useWatched(store.subscribe, () => store.revision);
}

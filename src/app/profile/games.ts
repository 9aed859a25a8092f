import type { Game } from '../../contract/game';
import { Observable } from '../ui/observable';

/** The games whose code has arrived, by id. A rank needs them all, unless nothing has been played. */
export const loadedGames = new Observable<ReadonlyMap<string, Game>>(new Map());

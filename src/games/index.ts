import type { Game } from './game';

export const GAMES: readonly Game[] = [];

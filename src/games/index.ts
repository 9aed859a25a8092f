import { asteroids } from './asteroids/index';
import { breakout } from './breakout/index';
import type { Game } from './game';
import { pong } from './pong/index';

export const GAMES: readonly Game[] = [breakout, pong, asteroids];

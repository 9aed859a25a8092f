// Each game's rules and bot, for playing in Node what would take too long in a page.
import { createBot as asteroidsBot } from '../../src/games/asteroids/bot';
import { rules as asteroids } from '../../src/games/asteroids/rules/index';
import { createBot as breakoutBot } from '../../src/games/breakout/bot';
import { rules as breakout } from '../../src/games/breakout/rules/index';
import { createBot as evadeBot } from '../../src/games/evade/bot';
import { rules as evade } from '../../src/games/evade/rules/index';
import { createBot as pongBot } from '../../src/games/pong/bot';
import { rules as pong } from '../../src/games/pong/rules/index';

export const BOT_GAMES = {
  breakout: { rules: breakout, createBot: breakoutBot },
  pong: { rules: pong, createBot: pongBot },
  asteroids: { rules: asteroids, createBot: asteroidsBot },
  evade: { rules: evade, createBot: evadeBot },
};

// Suspended runs that wait at a choice, reached by the games' own bots.
import { offerOvertime } from '../../src/contract/offers';
import { createBot as asteroidsBot } from '../../src/games/asteroids/bot';
import { rules as asteroids } from '../../src/games/asteroids/rules/index';
import { createBot as breakoutBot } from '../../src/games/breakout/bot';
import { rules as breakout } from '../../src/games/breakout/rules/index';
import { createBot as evadeBot } from '../../src/games/evade/bot';
import { rules as evade } from '../../src/games/evade/rules/index';
import { createBot as pongBot } from '../../src/games/pong/bot';
import { rules as pong } from '../../src/games/pong/rules/index';
import { saveState } from '../../src/runtime/saved-state';
import { runTick } from '../../src/runtime/tick';
import { aRun, LISTINGS } from './games';

const SEED = 7;
const SCREEN = { width: 320, height: 568 };
const LATER_THAN_ANY_SAVE = Date.UTC(2100, 0);

function runAtOffer(game: string, mode: string, rules, bot, afterTick = (_state) => {}) {
  const { options: listed } = LISTINGS.find(({ id }) => id === game)!.modes.find(
    ({ id }) => id === mode,
  )!;
  const options = Object.fromEntries(listed.map(({ id, initial }) => [id, initial]));
  const state = rules.create({ mode, seed: SEED, options, screen: SCREEN });
  while (!state.offer && !state.isOver) {
    runTick(rules, state, bot.read(state), []);
    bot.endTick?.();
    afterTick(state);
  }
  return aRun({
    id: `${game} offer`,
    game,
    mode,
    seed: SEED,
    options,
    score: state.score,
    ticks: state.playedTicks,
    savedAt: LATER_THAN_ANY_SAVE,
    suspended: saveState(rules, state),
  });
}

/** A perk, a power, an upgrade, and overtime. */
export const runsAtOffers = () => [
  runAtOffer('breakout', 'endless', breakout, breakoutBot(SEED)),
  runAtOffer('pong', 'ladder', pong, pongBot(SEED)),
  runAtOffer('asteroids', 'arcade', asteroids, asteroidsBot(SEED)),
  runAtOffer('evade', 'arcade', evade, evadeBot(SEED), offerOvertime),
];

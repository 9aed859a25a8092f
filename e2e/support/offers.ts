// Suspended runs that wait at a choice, reached by the games' own bots.
import { offerOvertime } from '../../src/contract/offers';
import { saveState } from '../../src/runtime/saved-state';
import { runTick } from '../../src/runtime/tick';
import { BOT_GAMES } from './bots';
import { aRun, LISTINGS } from './games';

const SEED = 7;
const SCREEN = { width: 320, height: 568 };
const LATER_THAN_ANY_SAVE = Date.UTC(2100, 0);

function runAtOffer(game: string, mode: string, afterTick = (_state) => {}) {
  const { rules, createBot } = BOT_GAMES[game];
  const bot = createBot(SEED);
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
  runAtOffer('breakout', 'endless'),
  runAtOffer('pong', 'ladder'),
  runAtOffer('asteroids', 'arcade'),
  runAtOffer('evade', 'arcade', offerOvertime),
];

// Late scenes for pictures, benchmarks and tests: a round played for a while by the bot.
import { secondsToTicks } from '../../../src/engine/sim/time';
import { createBot } from '../../../src/games/asteroids/bot';
import { rules } from '../../../src/games/asteroids/rules/index';
import { startRound } from '../../../src/games/asteroids/rules/rounds';
import { runTick } from '../../../src/runtime/tick';

export const buildOf = (level: number, ...ids: string[]) => ids.map((id) => ({ id, level }));
export const FULL_BUILD = buildOf(3, 'twinGun', 'drone', 'swarm', 'chainBlast', 'arc', 'ricochet');

/** Ships are safe until the scene is reached. */
export function sceneOfRound(
  round: number,
  {
    seed = 7,
    mode = 'arcade',
    screen = { width: 390, height: 844 },
    seconds = 0,
    upgrades = [],
    options = {},
    isReached = (_state) => true,
  } = {},
) {
  const state = rules.create({ mode, seed, options, screen });
  const bot = createBot(seed);
  state.rocks = [];
  for (const ship of state.ships) ship.upgrades = structuredClone(upgrades);
  startRound(state, round);
  while (state.tick < secondsToTicks(seconds) || !isReached(state)) {
    for (const ship of state.ships) ship.safeTicks = 2;
    runTick(
      rules,
      state,
      bot.read(state),
      [],
      state.offer ? bot.choose(state, state.offer) : undefined,
    );
  }
  return state;
}

// Any game's mode, played by its bot through the runtime. It needs no DOM and no test runner.
import type { Game } from '../../src/contract/game';
import type { Mode } from '../../src/contract/listing';
import type { BaseState } from '../../src/contract/rules';
import { secondsToTicks } from '../../src/engine/sim/time';
import { runTick } from '../../src/runtime/tick';
import { usualOptions } from './options';

export const PHONE = { width: 390, height: 844 };

export function createState(game: Game, mode: Mode, seed: number, screen = PHONE, options = {}) {
  return game.rules.create({
    mode: mode.id,
    seed,
    options: { ...usualOptions(game, mode), ...options },
    screen,
  });
}

/** Plays on for so long, or until the run is over. `afterTick` gets the input as it was quantised. */
export function playBot(
  game: Pick<Game, 'rules' | 'createBot'>,
  state: BaseState,
  botSeed: number,
  seconds: number,
  afterTick?: (input: unknown, events: unknown[], choice: string | undefined) => void,
) {
  const bot = game.createBot(botSeed);
  const lastTick = state.tick + secondsToTicks(seconds);
  while (state.tick < lastTick && !state.isOver) {
    if (state.offer && !bot.choose) throw new Error('The bot cannot pick from an offer');
    const choice = state.offer ? bot.choose?.(state, state.offer) : undefined;
    const input = bot.read(state);
    const events = [];
    runTick(game.rules, state, input, events, choice);
    afterTick?.(input, events, choice);
    bot.endTick?.();
  }
  return state;
}

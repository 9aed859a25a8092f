import { randomStream } from '../../engine/sim/random';
import { secondsToTicks } from '../../engine/sim/time';
import type { Bot } from '../game-rules';
import { createMind, think } from './rules/mind';
import type { Skill } from './rules/opponents';
import { createInput, type Input } from './rules/signals';
import type { State } from './rules/state';
import { COURT_BREADTH, PADDLE_TOP_SPEED } from './rules/tuning';

/** A person's limits: the yardstick that the computer's levels are tuned against. */
export const HUMAN: Skill = {
  reactionTicks: secondsToTicks(0.25),
  speed: PADDLE_TOP_SPEED,
  error: 8,
  aim: 'loose',
  swingShare: 0.15,
};

const SHOWMAN: Skill = {
  reactionTicks: secondsToTicks(0.15),
  speed: PADDLE_TOP_SPEED,
  error: 6,
  aim: 'away',
  swingShare: 0.35,
};

/** Stream 0 of the seed is the game's own. */
const BOT_STREAM = 1;

/** Plays each seat that the computer does not, with the computer's own kind of mind. */
export function createBot(seed: number, skill = SHOWMAN): Bot<State, Input> {
  const source = randomStream(seed, BOT_STREAM);
  const minds = [createMind(COURT_BREADTH / 2), createMind(COURT_BREADTH / 2)] as const;
  const input = createInput();
  return (state) => {
    input[0].push = think(state, state.paddles[0], minds[0], skill, source);
    if (!state.opponent) input[1].push = think(state, state.paddles[1], minds[1], skill, source);
    return input;
  };
}

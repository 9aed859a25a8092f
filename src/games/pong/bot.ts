import type { Player } from '../../contract/rules';
import { randomStream } from '../../engine/sim/random';
import { secondsToTicks } from '../../engine/sim/time';
import { createAi, stepAi } from './rules/ai';
import { createInput, type Input } from './rules/input';
import type { Skill } from './rules/skill';
import type { State } from './rules/state';
import { COURT, PADDLE } from './rules/tuning';

/** Human-like limits. The computer's levels are tuned against these. */
export const PRACTISED: Skill = {
  reactionTicks: secondsToTicks(0.25),
  speed: PADDLE.topSpeed,
  error: 8,
  aim: 'loose',
  swingShare: 0.15,
};

/** Quicker and more aggressive, so that it is good to watch. */
const DEMO: Skill = {
  reactionTicks: secondsToTicks(0.15),
  speed: PADDLE.topSpeed,
  error: 6,
  aim: 'away',
  swingShare: 0.35,
};

/** Stream 0 of the seed is the game's own. */
const BOT_STREAM = 1;

/** Plays each seat that the computer does not, with the same AI as the computer. */
export function createBot(seed: number, skill: Skill = DEMO): Player<State, Input> {
  const source = randomStream(seed, BOT_STREAM);
  const nearAi = createAi(COURT.breadth / 2);
  const farAi = createAi(COURT.breadth / 2);
  const input = createInput();
  return {
    read(state) {
      input[0].push = stepAi(state, state.paddles[0], nearAi, skill, source);
      if (!state.opponent) input[1].push = stepAi(state, state.paddles[1], farAi, skill, source);
      return input;
    },
  };
}

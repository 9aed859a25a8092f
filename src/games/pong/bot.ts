import { FINISH, OVERTIME } from '../../contract/offers';
import type { Player } from '../../contract/rules';
import { randomStream } from '../../engine/sim/random';
import { secondsToTicks } from '../../engine/sim/time';
import type { PerkId } from './content/perks';
import { createAi, stepAi } from './rules/ai';
import { createInput, type Input } from './rules/input';
import type { Skill } from './rules/skill';
import type { State } from './rules/state';
import { COURT, PADDLE } from './rules/tuning';

/** Human-like limits. The computer's levels are tuned against these, and they are never tuned. */
export const PRACTISED: Skill = {
  reactionTicks: secondsToTicks(0.25),
  speed: PADDLE.topSpeed,
  error: 8,
  aim: 'loose',
  swingShare: 0.15,
  smashShare: 1,
  strain: 0,
  isCounterer: false,
  idleSpeedShare: 0.45,
};

/** Slow to react, with three times the error. It only tries to meet the ball, and often forgets to smash. */
export const BEGINNER: Skill = {
  ...PRACTISED,
  reactionTicks: secondsToTicks(0.45),
  error: 24,
  aim: 'flat',
  swingShare: 0,
  smashShare: 0.5,
};

/** Quicker and more aggressive, so that it is good to watch. */
const DEMO: Skill = {
  ...PRACTISED,
  reactionTicks: secondsToTicks(0.15),
  error: 6,
  aim: 'away',
  swingShare: 0.35,
};

/** Stream 0 of the seed is the game's own. */
const BOT_STREAM = 1;

/** It keeps a longer paddle, as a person would, and otherwise swaps its older perk for the new one. */
const FAVOURITE_PERK: PerkId = 'broad';

/** Plays each seat that the computer does not, with the same AI as the computer. */
export function createBot(seed: number, skill = DEMO, farSkill = skill): Player<State, Input> {
  const source = randomStream(seed, BOT_STREAM);
  const nearAi = createAi(COURT.breadth / 2);
  const farAi = createAi(COURT.breadth / 2);
  const input = createInput();
  return {
    read(state) {
      stepAi(state, state.paddles[0], nearAi, skill, source, input[0]);
      if (!state.opponent) stepAi(state, state.paddles[1], farAi, farSkill, source, input[1]);
      return input;
    },
    choose: (_state, { kind, choices }) =>
      kind === OVERTIME ? FINISH : choices.find((choice) => choice !== FAVOURITE_PERK),
  };
}

import { FINISH, OVERTIME } from '../contract/offers';
import type { BaseState, Rules, RunStart } from '../contract/rules';

/** A thousandth of a unit or a radian: far finer than a finger or a pixel. */
export const INPUT_STEPS_PER_UNIT = 1024;

/**
 * Rounds every number of an input, in place. Controls may use `Math.atan2`, whose last bits differ
 * between browsers; whole steps can be recorded exactly, and played again anywhere.
 */
export function quantise(input: unknown): void {
  // `for...in` over a list of seats would make a string of each index, in every tick.
  if (Array.isArray(input) && typeof input[0] === 'object') return input.forEach(quantise);
  const members = input as Record<string, unknown>;
  for (const key in members) {
    const value = members[key];
    if (typeof value === 'object') quantise(value);
    // Adding 0 turns -0 into 0.
    else if (typeof value === 'number') {
      members[key] = Math.round(value * INPUT_STEPS_PER_UNIT) / INPUT_STEPS_PER_UNIT + 0;
    }
  }
}

function takeChoice<State extends BaseState, Event>(
  rules: Rules<State, never, Event>,
  state: State,
  choice: string,
  events: Event[],
): void {
  const { offer } = state;
  if (!offer?.choices.includes(choice)) return;
  state.offer = null;
  if (offer.kind === OVERTIME && choice === FINISH) state.isOver = true;
  else rules.choose?.(state, offer, choice, events);
}

/** One tick of any game. Play, home's cards, tests and tuning all come through here. */
export function runTick<State extends BaseState, Input, Event>(
  rules: Rules<State, Input, Event>,
  state: State,
  input: Input,
  events: (Event | RunStart)[],
  choice?: string,
): void {
  if (state.tick === 0) events.push({ kind: 'runStart' });
  state.tick++;
  if (!state.isOver) state.playedTicks++;
  if (choice !== undefined) takeChoice(rules, state, choice, events as Event[]);
  quantise(input);
  rules.step(state, input, events as Event[]);
}

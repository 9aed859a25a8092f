import * as v from 'valibot';
import { baseStateEntries, createBaseState } from '../../src/contract/rules';

/**
 * The smallest game: its input says what happens. `events` are passed on, `offer` is made, and
 * `ends` ends the run. A pick scores a point.
 */
export const rules = {
  schema: v.object(baseStateEntries),
  migrations: [],
  create: () => createBaseState(1, { width: 100, height: 100 }),
  step(state, input, events) {
    events.push(...(input.events ?? []));
    state.offer = input.offer ?? state.offer;
    state.isOver ||= Boolean(input.ends);
  },
  choose(state) {
    state.score++;
  },
  slowMotion: (event) => event.slowMotion,
};

/** A player who gives each input in the tick of that number, from 1, and nothing in the others. */
export const playerOf = (inputs = {}) => ({ read: ({ tick }) => inputs[tick + 1] ?? {} });

/** Lets real time pass in frames. A power of two as their rate keeps the sums exact. */
export function wait(subject: { advance(seconds: number): number }, seconds: number, hertz = 64) {
  for (let frame = 0; frame < seconds * hertz; frame++) subject.advance(1 / hertz);
}

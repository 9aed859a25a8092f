// Choices that last a run. The rules put an offer in the state, the run waits, and the app asks.
import * as v from 'valibot';
import { at } from '../engine/sim/list';
import { randomInteger, type RandomSource } from '../engine/sim/random';

export const offerSchema = v.object({
  /** The game's own word for what is on offer, or `overtime`. */
  kind: v.string(),
  choices: v.pipe(v.array(v.string()), v.minLength(1)),
  /** With two players: who picks. */
  seat: v.optional(v.number()),
  /** Ticks go on while it is open, so that the rules can take a pick from play too. */
  keepsPlaying: v.optional(v.boolean()),
});

export type Offer = v.InferOutput<typeof offerSchema>;

export const OVERTIME = 'overtime';
export const FINISH = 'finish';

/** The run is won. The runtime ends it if the player picks `FINISH`; the rules are given `OVERTIME`. */
export function offerOvertime(state: { hasWon: boolean; offer: Offer | null }): void {
  state.hasWon = true;
  state.offer = { kind: OVERTIME, choices: [FINISH, OVERTIME] };
}

/** Draws `count` different items from a pool at random, or all of a smaller pool. */
export function drawChoices<Id>(source: RandomSource, pool: readonly Id[], count = 3): Id[] {
  const left = [...pool];
  return Array.from({ length: Math.min(count, left.length) }, () =>
    at(left.splice(randomInteger(source, 0, left.length - 1), 1), 0),
  );
}

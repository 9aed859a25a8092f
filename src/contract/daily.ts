// A day's challenge. Its seed spells its date, as 20270131, and is all that decides it.
import { at } from '../engine/sim/list';
import { randomStream } from '../engine/sim/random';
import { drawChoices } from './offers';

/** The scores for bronze, silver and gold, in that order. */
export type Targets = readonly [number, number, number];

/** How one part of a run went: a level, a point, a round. Shared text shows it as a square. */
export type Mark = 'great' | 'good' | 'bad' | 'unreached';

/** Days since 1 March of the year 0, by arithmetic alone, as the rules may not use `Date`. */
function dayCount(seed: number): number {
  const monthsSinceMarch = Math.floor(seed / 10_000) * 12 + (Math.floor(seed / 100) % 100) - 3;
  const year = Math.floor(monthsSinceMarch / 12);
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return (
    year * 365 +
    leapDays +
    Math.floor((153 * (monthsSinceMarch - year * 12) + 2) / 5) +
    (seed % 100)
  );
}

/**
 * The day's twist. Each comes once, in a shuffled order, before any comes again. `stream` is any
 * number of the game's own, so that the games do not change in step.
 */
export function twistOfDay<Twist>(twists: readonly Twist[], seed: number, stream: number): Twist {
  const day = Math.abs(dayCount(seed));
  const order = drawChoices(
    randomStream(Math.floor(day / twists.length), stream),
    twists,
    twists.length,
  );
  return at(order, day % twists.length);
}

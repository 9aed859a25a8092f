// A day's challenge. Its seed spells its date, as 20270131, and is all that decides it.
import { at } from '../engine/sim/list';
import { randomStream } from '../engine/sim/random';
import { drawChoices } from './offers';
import type { Stats } from './rules';
import type { World } from './world';

/** The scores for bronze, silver and gold, in that order. */
export type Targets = readonly [number, number, number];

/** How one part of a run went: a level, a point, a round. Shared text shows it as a square. */
export type Mark = 'great' | 'good' | 'bad' | 'unreached';

/** What the app shows of a day's challenge. The rules find the same twist from the same seed. */
export interface Daily<Stat extends string = string> {
  twist(seed: number): { name: string; description: string; world: World };
  targets(seed: number): Targets;
  /** How a run went, in about five marks. */
  marks(stats: Stats<Stat>): Mark[];
}

interface DailyParts<Id extends string, Subject extends string, Stat extends string> {
  twists: Record<Id, { targets: Targets }>;
  twistIdOf: (seed: number) => Id;
  worldOf: (id: Id) => World;
  /** The catalogue key that a twist's `.name` and `.description` are under. */
  subjectOf: (id: Id) => Subject;
  t: (key: NoInfer<`${Subject}.${'name' | 'description'}`>) => string;
  partCount: number;
  partsFinished: (stats: Stats<Stat>) => number;
  /** Whether a finished part, counted from 0, was great and not just good. */
  isGreat: (stats: Stats<Stat>, part: number) => boolean;
}

export function createDaily<Id extends string, Subject extends string, Stat extends string>(
  parts: DailyParts<Id, Subject, Stat>,
): Daily<Stat> {
  const { twists, twistIdOf, worldOf, subjectOf, t, partCount, partsFinished, isGreat } = parts;

  function markOf(stats: Stats<Stat>, part: number): Mark {
    if (part > partsFinished(stats)) return 'unreached';
    if (part === partsFinished(stats)) return 'bad';
    return isGreat(stats, part) ? 'great' : 'good';
  }

  return {
    twist(seed) {
      const id = twistIdOf(seed);
      return {
        name: t(`${subjectOf(id)}.name`),
        description: t(`${subjectOf(id)}.description`),
        world: worldOf(id),
      };
    },
    targets: (seed) => twists[twistIdOf(seed)].targets,
    marks: (stats) => Array.from({ length: partCount }, (_, part) => markOf(stats, part)),
  };
}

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

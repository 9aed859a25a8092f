// The part of the contract that knows no DOM: all that a game's rules and bot may import.
import * as v from 'valibot';
import type { Point, Size } from '../engine/sim/body';
import { randomStream, type RandomSource } from '../engine/sim/random';
import { count, real } from '../engine/sim/schema';
import { offerSchema, type Offer } from './offers';

/** All that decides how a run begins. */
export interface Setup {
  mode: string;
  /** A 32-bit unsigned integer. In a daily mode it comes from the player's date. */
  seed: number;
  /** A valid value for each of the mode's options, by id. */
  options: Readonly<Record<string, string>>;
  /** The screen as the run starts. The field takes its shape, and keeps it. */
  screen: Size;
  /** A newcomer's run of this game, and no daily, challenge or seeded link: it may teach. */
  isFirstRun?: boolean;
  /** Content that needs a higher rank stays out of the run. With none, everything is in. */
  rank?: number;
}

/** A state is plain data that survives JSON: no class, `undefined`, `Infinity` or shared object. */
export interface BaseState extends RandomSource {
  /** The runtime counts these two. `tick` goes on behind the result; `playedTicks` stops. */
  tick: number;
  playedTicks: number;
  /** It never falls: merging takes the copy of a run with the higher score to be further on. */
  score: number;
  isOver: boolean;
  /** It has reached its ending. If it is not over, it is in overtime. */
  hasWon: boolean;
  /** While there is one, the run waits for a pick. */
  offer: Offer | null;
  field: Size;
}

const length = v.pipe(real, v.minValue(1));

/** Spread these into a game's schema. */
export const baseStateEntries = {
  tick: count,
  playedTicks: count,
  score: count,
  isOver: v.boolean(),
  hasWon: v.optional(v.boolean(), false),
  offer: v.optional(v.nullable(offerSchema), null),
  field: v.object({ width: length, height: length }),
  random: real,
};

export function createBaseState(seed: number, field: Size): BaseState {
  return {
    tick: 0,
    playedTicks: 0,
    score: 0,
    isOver: false,
    hasWon: false,
    offer: null,
    field,
    ...randomStream(seed),
  };
}

/** The runtime puts this before the events of a run's first tick. */
export interface RunStart {
  kind: 'runStart';
}

/**
 * A run's counts so far, which only ever grow. They are stored with its score, and a career is
 * their sums and bests over all runs, so a key is never renamed.
 */
export type Stats<Stat extends string = string> = Partial<Record<Stat, number>>;

/** Takes a saved state of one version to the next. Its result is checked, so it may assume much. */
export type Migration = (state: Record<string, unknown>) => Record<string, unknown>;

/** The game runs at `scale` times its speed for some real seconds. A scale of 0 is a hit-freeze. */
export interface SlowMotion {
  scale: number;
  seconds: number;
}

export interface Rules<
  State extends BaseState = BaseState,
  Input = unknown,
  Event = unknown,
  Stat extends string = string,
> {
  /** Checks a state before it is saved, and again before it is played on. */
  schema: v.GenericSchema<unknown, State>;
  /** The first takes a state from version 1 to 2. The present version is one more than their count. */
  migrations: readonly Migration[];
  create(setup: Setup): State;
  /**
   * Advances one tick, in place, and adds what happened to `events`. It is still called for a
   * while once the run is over: things may drift on, but the score and stats stand.
   */
  step(state: State, input: Input, events: Event[]): void;
  /** Takes a pick from an offer, just before a step. The offer has left the state, and another may follow. */
  choose?(state: State, offer: Offer, choice: string, events: Event[]): void;
  /** Slow motion gives the player time, so it is a rule: no setting may change it. */
  slowMotion(event: Event): SlowMotion | undefined;
  /** Each paddle or ship, by its centre, for `window.arcade.inspect()`. */
  players(state: State): readonly Point[];
  stats(state: State): Stats<Stat>;
}

/** Plays every seat, giving the input that people would. It may return the same object each tick. */
export interface Player<State extends BaseState = BaseState, Input = unknown> {
  read(state: State): Input;
  /** A bot's pick from an offer, or nothing yet. People pick on a sheet instead. */
  choose?(state: State, offer: Offer): string | undefined;
  /** Called after the tick that took the input. */
  endTick?(): void;
}

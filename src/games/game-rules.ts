// The part of the contract that knows no DOM: all that a game's rules may import.
import type { GenericSchema } from 'valibot';
import type { Point, Size } from '../engine/sim/body';
import type { RandomSource } from '../engine/sim/random';

/** All that decides how a run begins. */
export interface Setup {
  mode: string;
  /** A 32-bit unsigned integer. In a daily mode it comes from the player's date. */
  seed: number;
  /** A valid value for each of the mode's options, by id. */
  options: Readonly<Record<string, string>>;
  /** The screen as the run starts. The field takes its shape, and keeps it. */
  screen: Size;
}

/** A state is plain data that survives JSON: no class, `undefined`, `Infinity` or shared object. */
export interface BaseState extends RandomSource {
  tick: number;
  score: number;
  isOver: boolean;
  field: Size;
}

/**
 * A run's counts so far, by key. They are stored with its score; statistics, achievements and
 * level stars are the sums and bests of these over all runs. A key is never renamed.
 */
export type Stats = Record<string, number>;

export interface Rules<State extends BaseState, Input, Event> {
  /** Vouches for a saved state before it is played on. */
  schema: GenericSchema<unknown, State>;
  create(setup: Setup): State;
  /**
   * Advances one tick, in place, and adds what happened to `events`. It is still called for a
   * while once the run is over: things may drift on, but the score and stats stand.
   */
  step(state: State, input: Input, events: Event[]): void;
  /** The centre of each paddle or ship. */
  players(state: State): Point[];
  stats(state: State): Stats;
}

/** Plays every seat, giving the input that people would. It may return the same object each tick. */
export type Bot<State, Input> = {
  // Taken from a method, like the rest of the contract, so that games of any state share one list.
  play(state: State): Input;
}['play'];

import type { BaseState } from '../contract/rules';
import { secondsToTicks } from '../engine/sim/time';
import { TapeWriter, type InputTape } from './input-tape';

const SEGMENT_TICKS = secondsToTicks(2.5);
/** 15 seconds. */
const BEST_SEGMENTS = 6;
/** With the one in progress, 5 to 7.5 seconds. */
const ENDING_SEGMENTS = 2;

/** A snapshot, and all that the player did in the ticks after it. */
interface Segment {
  /** The state as JSON: one string, which the garbage collector need not walk. */
  snapshot: string;
  startTick: number;
  endTick: number;
  scoreGained: number;
  inputs: InputTape;
  /** Picks from offers, by the tick that took each. */
  choices: ReadonlyMap<number, string>;
}

/** Segments with no gap between them. */
export type Scene = readonly Segment[];

function scoreGainedIn(scene: Scene): number {
  return scene.reduce((sum, { scoreGained }) => sum + scoreGained, 0);
}

/** Keeps a run's best 15 seconds and its latest, in memory: at most 15 segments, however long it is. */
export class Recorder {
  /** The last that was recorded. */
  tick: number;
  private readonly tape = new TapeWriter();
  private snapshot: string;
  private startTick: number;
  private startScore: number;
  private choices = new Map<number, string>();
  private score: number;
  private isOver = false;
  private readonly firstTick: number;
  private recent: Scene = [];
  private best: Scene = [];

  constructor(state: BaseState) {
    this.snapshot = JSON.stringify(state);
    this.firstTick = this.startTick = this.tick = state.tick;
    this.startScore = this.score = state.score;
  }

  /** Call after each tick, with what it was given. What drifts on behind the result is left out. */
  record(state: BaseState, input: unknown, choice: string | undefined): void {
    if (this.isOver) return;
    this.isOver = state.isOver;
    this.tick = state.tick;
    this.score = state.score;
    this.tape.write(input);
    if (choice !== undefined) this.choices.set(state.tick, choice);
    if (this.tick - this.startTick === SEGMENT_TICKS) this.startSegment(state);
  }

  /** The best stretch and then the ending, or one scene where they meet or the run is short. */
  scenes(): Scene[] {
    const latest = [...this.recent, this.segmentSoFar()];
    if (latest[0]?.startTick === this.firstTick) return [latest];
    const ending = latest.slice(-ENDING_SEGMENTS - 1);
    const best = this.best.filter((segment) => !ending.includes(segment));
    return best.at(-1)?.endTick === ending[0]?.startTick ? [[...best, ...ending]] : [best, ending];
  }

  private segmentSoFar(): Segment {
    return {
      snapshot: this.snapshot,
      startTick: this.startTick,
      endTick: this.tick,
      scoreGained: this.score - this.startScore,
      inputs: this.tape.copy(),
      choices: this.choices,
    };
  }

  private startSegment(state: BaseState): void {
    this.recent = [...this.recent, this.segmentSoFar()].slice(-BEST_SEGMENTS - ENDING_SEGMENTS);
    const candidate = this.recent.slice(-BEST_SEGMENTS);
    // Of equals the later wins, since play gets harder.
    if (scoreGainedIn(candidate) >= scoreGainedIn(this.best)) this.best = candidate;
    this.snapshot = JSON.stringify(state);
    this.startTick = state.tick;
    this.startScore = state.score;
    this.choices = new Map();
    this.tape.rewind();
  }
}

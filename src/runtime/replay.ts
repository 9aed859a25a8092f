import type { BaseState, Player, Rules } from '../contract/rules';
import { at } from '../engine/sim/list';
import { readTape } from './input-tape';
import type { Phase } from './phases';
import type { Scene } from './recorder';
import { SLOW_SPEED } from './run';
import { Simulation, type EventListener } from './simulation';

/** The last state stays on show this long, while its sparks and sounds die away. */
export const HOLD_SECONDS = 1.5;

interface ReplayOptions {
  rules: Rules;
  isSlow: boolean;
  onEvent: EventListener;
}

export function ticksIn(scenes: readonly Scene[]): number {
  return scenes.flat().reduce((sum, { startTick, endTick }) => sum + endTick - startTick, 0);
}

function* inputsOf(scene: Scene): Generator<unknown, void> {
  for (const { inputs } of scene) yield* readTape(inputs);
}

function recordedPlayer(scene: Scene): Player {
  const inputs = inputsOf(scene);
  const choices = new Map(scene.flatMap((segment) => [...segment.choices]));
  return {
    read: () => inputs.next().value,
    choose: (state) => choices.get(state.tick + 1),
  };
}

/** Plays recorded scenes one after another, through the same simulation as the run. */
export class Replay {
  /** A pick was recorded with its tick, so a replay never waits for one. */
  readonly isWaitingForChoice = false;
  private simulation: Simulation;
  private sceneIndex = 0;
  private heldSeconds = 0;

  constructor(
    private readonly scenes: readonly Scene[],
    private readonly options: ReplayOptions,
  ) {
    this.simulation = this.simulate(at(scenes, 0));
  }

  /** Each scene has a state of its own. */
  get state(): BaseState {
    return this.simulation.state;
  }

  get alpha(): number {
    return this.isSceneOver ? 1 : this.simulation.alpha;
  }

  get phase(): Phase {
    return this.heldSeconds > 0 ? 'over' : 'playing';
  }

  get isAudible(): boolean {
    return !this.isFinished;
  }

  get isFinished(): boolean {
    return this.heldSeconds >= HOLD_SECONDS;
  }

  /** The share of its ticks that have been played, from 0 to 1. */
  get progress(): number {
    const ticksLeft = this.simulation.lastTick - this.state.tick;
    const ticksToCome = ticksIn(this.scenes.slice(this.sceneIndex + 1));
    return 1 - (ticksLeft + ticksToCome) / (ticksIn(this.scenes) || 1);
  }

  /** Lets some real seconds pass, and returns the game time. A call that changes scene runs no tick. */
  advance(seconds: number): number {
    if (!this.isSceneOver) {
      return this.simulation.advance(seconds * (this.options.isSlow ? SLOW_SPEED : 1));
    }
    const next = this.scenes[this.sceneIndex + 1];
    if (next) {
      this.sceneIndex++;
      this.simulation = this.simulate(next);
    } else this.heldSeconds += seconds;
    return seconds;
  }

  private get isSceneOver(): boolean {
    return this.state.tick === this.simulation.lastTick;
  }

  private simulate(scene: Scene): Simulation {
    const { rules, onEvent } = this.options;
    const state = JSON.parse(at(scene, 0).snapshot) as BaseState;
    const simulation = new Simulation(rules, state, recordedPlayer(scene), onEvent);
    simulation.lastTick = at(scene, scene.length - 1).endTick;
    return simulation;
  }
}

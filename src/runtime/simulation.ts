import type { BaseState, Player, Rules, SlowMotion } from '../contract/rules';
import { FixedStep } from '../engine/sim/fixed-step';
import { removeWhere } from '../engine/sim/list';
import type { Recorder } from './recorder';
import { runTick } from './tick';

/** Hears each event straight after its tick, while the state still shows what happened. */
export type EventListener = (event: unknown) => void;

/** A game's state, moved on by real time: at the rules' own pace, with their slow motion. */
export class Simulation {
  /** A person's pick from the offer, for the next tick to take. */
  choice: string | undefined;
  /** Time moves the state no further than this tick. */
  lastTick = Infinity;
  private readonly fixedStep = new FixedStep();
  private readonly events: unknown[] = [];
  /** Those in force, each with the real seconds that it has left. */
  private readonly slowMotions: SlowMotion[] = [];

  constructor(
    private readonly rules: Rules,
    readonly state: BaseState,
    private readonly player: Player,
    private readonly onEvent: EventListener = () => {},
    private readonly recorder?: Recorder,
  ) {}

  /** How far the present lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    return this.fixedStep.alpha;
  }

  /** Whether an offer holds the game still until a person picks. */
  get isWaitingForChoice(): boolean {
    const { offer } = this.state;
    return (
      offer !== null && !offer.keepsPlaying && this.choice === undefined && !this.player.choose
    );
  }

  /** Runs the ticks that fall in some real seconds, and returns the game time that has passed. */
  advance(realSeconds: number): number {
    const gameSeconds = this.slowDown(realSeconds);
    let ticks = this.isWaitingForChoice ? 0 : this.fixedStep.advance(gameSeconds);
    ticks = Math.min(ticks, this.lastTick - this.state.tick);
    for (; ticks > 0 && !this.isWaitingForChoice; ticks--) this.tick();
    return gameSeconds;
  }

  tick(): void {
    const { rules, state, player, events } = this;
    const choice = state.offer ? (this.choice ?? player.choose?.(state, state.offer)) : undefined;
    this.choice = undefined;
    const input = player.read(state);
    runTick(rules, state, input, events, choice);
    this.recorder?.record(state, input, choice);
    player.endTick?.();
    if (events.length === 0) return;
    for (const event of events) {
      const asked = rules.slowMotion(event);
      if (asked) this.slowMotions.push({ ...asked });
      this.onEvent(event);
    }
    events.length = 0;
  }

  /** The slowest in force sets the pace. Each keeps its own time, so none draws out a hit-freeze. */
  private slowDown(realSeconds: number): number {
    let scale = 1;
    for (const slowMotion of this.slowMotions) {
      scale = Math.min(scale, slowMotion.scale);
      slowMotion.seconds -= realSeconds;
    }
    removeWhere(this.slowMotions, hasEnded);
    return realSeconds * scale;
  }
}

function hasEnded({ seconds }: SlowMotion): boolean {
  return seconds <= 0;
}

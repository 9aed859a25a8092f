import type { BaseState, Player, Rules } from '../contract/rules';
import { isLive, nextPhase, type Phase, type RunEvent } from './phases';
import { Recorder } from './recorder';
import { Simulation, type EventListener } from './simulation';

/** The share of full speed at which a slow run plays. */
export const SLOW_SPEED = 0.7;
const COUNT_FROM = 3;
const COUNTS_PER_SECOND = 2;
/** Behind a sheet, the last sounds die within this time, and things take as long to stop. */
const SETTLE_SECONDS = 2;

interface RunOptions {
  rules: Rules;
  player: Player;
  isSlow: boolean;
  /** How long things move on behind the result. */
  lingerSeconds: number;
  /** A recording that ends in the state that the run opens with, to be added to. */
  recorder?: Recorder;
  onEvent: EventListener;
  onPhase(this: void, phase: Phase, before: Phase): void;
  /** 3, 2, 1, on the way back into play. */
  onCount(this: void, count: number): void;
}

/** One run of any game: its phase, and what real time does in each. It knows no DOM and no storage. */
export class Run {
  phase: Phase;
  recorder: Recorder;
  private simulation: Simulation;
  /** Real time since the phase began. */
  private phaseSeconds = 0;
  /** Real time that an offer has waited. */
  private waitedSeconds = 0;
  private lastCount = 0;

  /** A state that has been played on opens paused; a new one waits for the first touch. */
  constructor(
    state: BaseState,
    private readonly options: RunOptions,
  ) {
    this.phase = state.tick > 0 ? 'paused' : 'ready';
    this.recorder = options.recorder ?? new Recorder(state);
    this.simulation = this.simulate(state);
  }

  get state(): BaseState {
    return this.simulation.state;
  }

  get alpha(): number {
    return this.simulation.alpha;
  }

  /** Whether time changes anything. When it does not, no frame is needed. */
  get isMoving(): boolean {
    if (this.isWaitingForChoice) return this.waitedSeconds < SETTLE_SECONDS;
    return isLive(this.phase) || this.lingerLeftSeconds > 0;
  }

  get isAudible(): boolean {
    return this.isMoving && (isLive(this.phase) || this.phaseSeconds < SETTLE_SECONDS);
  }

  get isWaitingForChoice(): boolean {
    return this.phase === 'playing' && this.simulation.isWaitingForChoice;
  }

  /** Picks from the state's offer. */
  choose(choice: string): void {
    this.simulation.choice = choice;
  }

  dispatch(event: RunEvent): void {
    const before = this.phase;
    const hasNotBegun = event === 'resume' && this.state.tick === 0;
    this.phase = nextPhase(before, hasNotBegun ? 'backToReady' : event);
    if (this.phase === before) return;
    this.phaseSeconds = this.lastCount = 0;
    this.options.onPhase(this.phase, before);
  }

  /** For a run that has not begun, whose field takes a new screen's shape. */
  replaceState(state: BaseState): void {
    this.recorder = new Recorder(state);
    this.simulation = this.simulate(state);
  }

  /** Brings all that moves behind the result to rest at once. */
  stopLingering(): void {
    if (this.phase === 'over') this.phaseSeconds = Infinity;
  }

  /** Lets some real seconds pass, and returns the game time that they came to. */
  advance(seconds: number): number {
    this.phaseSeconds += seconds;
    this.waitedSeconds = this.isWaitingForChoice ? this.waitedSeconds + seconds : 0;
    if (this.phase === 'counting') {
      this.countIn();
      return 0;
    }
    const gameSeconds = this.speed > 0 ? this.simulation.advance(seconds * this.speed) : 0;
    if (this.phase === 'playing' && this.state.isOver) this.dispatch('finish');
    return gameSeconds;
  }

  private get speed(): number {
    if (this.phase === 'playing') return this.options.isSlow ? SLOW_SPEED : 1;
    return Math.min(1, this.lingerLeftSeconds / SETTLE_SECONDS);
  }

  /** A run that was quit does not linger: it is not over for its rules, which would play on. */
  private get lingerLeftSeconds(): number {
    if (this.phase !== 'over' || !this.state.isOver) return 0;
    return this.options.lingerSeconds + SETTLE_SECONDS - this.phaseSeconds;
  }

  private simulate(state: BaseState): Simulation {
    const { rules, player, onEvent } = this.options;
    return new Simulation(rules, state, player, onEvent, this.recorder);
  }

  private countIn(): void {
    const count = COUNT_FROM - Math.floor(this.phaseSeconds * COUNTS_PER_SECOND);
    if (count <= 0) return this.dispatch('start');
    if (count !== this.lastCount) this.options.onCount(count);
    this.lastCount = count;
  }
}

import { BOOKING_SECONDS, Sequencer } from '../../engine/audio/music';
import type { BaseState } from '../../games/game-rules';
import type { Feedback } from '../../games/game-surface';
import { speaker } from '../platform/sound';
import { setting } from '../settings';
import { Autosave } from './autosave';
import { inspectUntil } from './debug';
import { Driver, type Director } from './driver';
import { COUNT_PIP, createFeedback, FANFARE, prepareSounds } from './feedback';
import { HudWriter } from './hud';
import { holdDevice, onInterruption } from './interruptions';
import { Milestones } from './milestones';
import { isLive, nextPhase, type Happening, type Phase } from './phases';
import type { Plan } from './plan';

const SLOW_SPEED = 0.7;
const COUNT_FROM = 3;
const COUNTS_PER_SECOND = 2;
/** Behind the result, the last sounds die within this time, and things take as long to stop. */
const SETTLE_SECONDS = 2;

/** One run of any game on the play screen: what each phase does, and what each change sets off. */
export class Session implements Director {
  phase: Phase;
  readonly driver: Driver;
  readonly autosave: Autosave;
  readonly milestones: Milestones;

  private readonly hud: HudWriter;
  private readonly feedback: Feedback;
  private readonly music: Sequencer;
  /** Lasts for as long as play is live. */
  private hold: AbortController | undefined;
  /** Real time since the phase began. */
  private phaseSeconds = 0;
  private musicDueSeconds = 0;
  /** Something happened in this frame's ticks, so the HUD may be out of date. */
  private hasNews = false;

  constructor(
    readonly plan: Plan,
    root: HTMLElement,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    this.phase = plan.savedState ? 'paused' : 'ready';
    this.hud = new HudWriter(root);
    this.feedback = createFeedback(this.hud);
    this.music = new Sequencer(plan.game.song);
    this.autosave = new Autosave(plan);
    this.milestones = new Milestones(plan, (words) => {
      this.hud.cue(words);
      this.feedback.play(FANFARE);
    });
    this.driver = new Driver(plan, root, this.feedback, this);

    const surface = root.querySelector('.surface') as HTMLElement;
    if (!plan.isBot) this.driver.person.listen(surface, this.onTouch, this.onKey, signal);
    onInterruption(surface, () => this.interrupt(), signal);
    signal.addEventListener('abort', () => this.interrupt());
    prepareSounds(plan.game, signal);
    inspectUntil(this, signal);
    this.updateHud();
    this.driver.start(signal);
    if (plan.isBot) this.tell('start');
  }

  get state(): BaseState {
    return this.driver.scene.state;
  }

  tell(happening: Happening): void {
    const phase = nextPhase(this.phase, happening);
    if (phase === this.phase) return;
    this.phase = phase;
    this.phaseSeconds = this.musicDueSeconds = 0;
    try {
      this.enterPhase();
    } catch (error) {
      this.onError(error);
    }
    this.onChange();
  }

  resume(): void {
    this.tell(this.state.tick === 0 && !this.plan.isBot ? 'backToReady' : 'resume');
  }

  direct(seconds: number): boolean {
    const beforeSeconds = this.phaseSeconds;
    this.phaseSeconds += seconds;
    if (this.phase === 'playing') this.play(seconds);
    else if (this.phase === 'counting') this.countIn(beforeSeconds);
    else if (this.phase === 'over') return this.linger(seconds, beforeSeconds);
    return isLive(this.phase);
  }

  afterDraw(): void {
    if (!this.hasNews) return;
    this.hasNews = false;
    this.updateHud();
    this.milestones.checkScore(this.state.score);
  }

  takesInput(): boolean {
    return this.phase === 'ready' || isLive(this.phase);
  }

  onResize(hasRotated: boolean): void {
    if (hasRotated) this.interrupt();
    // The hints have moved with the controls.
    this.onChange();
  }

  /** A failed run is never saved, so its last good save stands. */
  onError(error: unknown): void {
    console.error(error);
    this.tell('fail');
  }

  private enterPhase(): void {
    const { phase, state, autosave, driver } = this;
    if (isLive(phase)) this.goLive();
    else this.letGo();
    speaker.setWanted(isLive(phase) || (phase === 'over' && state.isOver));
    if (phase === 'paused') autosave.suspend(state);
    if (phase === 'over') {
      autosave.finish(state);
      this.milestones.checkStats(autosave.record);
    }
    // Preferences may have changed in the pause.
    if (phase === 'counting' || phase === 'ready') driver.person.takeControls(state);
    if (phase !== 'failed') driver.wake();
  }

  private goLive(): void {
    if (this.hold) return;
    this.hold = new AbortController();
    holdDevice(() => this.tell('pause'), this.hold.signal);
    // Once slowed, a run stays slowed and marked.
    if (setting('slowSpeed')) this.autosave.record = { ...this.autosave.record, isSlow: true };
  }

  private letGo(): void {
    this.hold?.abort();
    this.hold = undefined;
    this.driver.person.letGo();
  }

  private interrupt(): void {
    this.letGo();
    this.tell('interrupt');
    speaker.setWanted(false);
  }

  private play(seconds: number): void {
    const { state, autosave } = this;
    this.hasNews = this.driver.advance(autosave.record.isSlow ? seconds * SLOW_SPEED : seconds);
    if (state.isOver) return this.tell('finish');
    if (this.phaseSeconds >= this.musicDueSeconds) this.bookMusic();
    if (autosave.isDue(seconds)) {
      autosave.suspend(state);
      this.milestones.checkStats(autosave.record);
    }
  }

  private bookMusic(): void {
    const { mixer } = speaker;
    if (mixer) this.music.update(mixer, this.plan.game.tension(this.state));
    this.musicDueSeconds = this.phaseSeconds + BOOKING_SECONDS;
  }

  private updateHud(): void {
    this.hud.update(this.state.score, this.plan.game.hud(this.state));
  }

  private countIn(beforeSeconds: number): void {
    const counted = Math.floor(this.phaseSeconds * COUNTS_PER_SECOND);
    if (counted >= COUNT_FROM) return this.tell('start');
    if (beforeSeconds > 0 && counted === Math.floor(beforeSeconds * COUNTS_PER_SECOND)) return;
    this.hud.count(COUNT_FROM - counted);
    this.feedback.play(COUNT_PIP);
  }

  private linger(seconds: number, beforeSeconds: number): boolean {
    const leftSeconds = this.plan.game.lingerSeconds + SETTLE_SECONDS - this.phaseSeconds;
    if (beforeSeconds < SETTLE_SECONDS && this.phaseSeconds >= SETTLE_SECONDS)
      speaker.setWanted(false);
    // A run that was quit is not over for its rules, which would play on.
    if (!this.state.isOver || leftSeconds <= 0) return false;
    this.driver.advance(seconds * Math.min(1, leftSeconds / SETTLE_SECONDS));
    return true;
  }

  private readonly onTouch = (): void => {
    if (this.phase !== 'ready') return;
    if (this.driver.person.isEverySeatHeld()) return this.tell('start');
    this.driver.wake();
    this.onChange();
  };

  private readonly onKey = (code: string): boolean => {
    // Shift may be half of Shift+Tab.
    if (this.phase === 'ready' && !code.startsWith('Shift')) this.tell('start');
    return isLive(this.phase);
  };
}

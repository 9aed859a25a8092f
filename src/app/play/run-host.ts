import { OVERTIME, type Offer } from '../../contract/offers';
import type { BaseState } from '../../contract/rules';
import { FrameLoop } from '../../engine/loop';
import { currentLocale } from '../../i18n/translate';
import { isLive, type Phase, type RunEvent } from '../../runtime/phases';
import { Run } from '../../runtime/run';
import type { RunRecord } from '../../storage/records';
import {
  keepScreenOn,
  onCloseRequest,
  onInterruption,
  type Interruption,
} from '../platform/interruptions';
import { whileOn } from '../platform/while-on';
import { setting } from '../profile/settings';
import { Autosave } from './autosave';
import { createChase, type Chase, type MedalChase } from './chase';
import { drawDebug, inspectUntil, isDebugging } from './debug';
import { DeviceInput } from './device-input';
import { Display } from './display';
import { keepRecording, keptRecording } from './kept-recording';
import { Milestones } from './milestones';
import type { Plan } from './plan';
import { Presenter } from './presenter';
import { COUNT_PIP, FANFARE, RunAudio } from './run-audio';
import { loadedRuns, storeRun } from './saved-runs';

const SAVER_FRAMES_PER_SECOND = 60;

/** Connects a run to the page: devices in; picture, sound and saves out. Start reading at `frame`. */
export class RunHost {
  readonly run: Run;
  readonly display: Display;
  readonly input: DeviceInput;
  readonly autosave: Autosave;
  readonly milestones: Milestones;
  /** Why play last stopped, if the player did not ask for it. */
  lastInterruption: Interruption | undefined;

  private readonly presenter: Presenter;
  private readonly audio: RunAudio;
  private chase: Chase | MedalChase | undefined;
  private readonly loop = new FrameLoop((seconds) => this.frame(seconds));
  private readonly pauseOnBack = whileOn((signal) =>
    onCloseRequest(() => this.dispatch('pause'), signal),
  );
  private readonly keepScreenOn = whileOn(keepScreenOn);
  private shownOffer: Offer | null = null;
  private locale = currentLocale();

  /** `onChange` is called whenever the sheets and hints over the field may need rendering again. */
  constructor(
    readonly plan: Plan,
    root: HTMLElement,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    const { game, request, record } = plan;
    this.display = new Display(game, root);
    this.input = new DeviceInput(game, this.display.stage);
    this.audio = new RunAudio(game.presentation.soundtrack, signal);
    this.milestones = new Milestones(plan, () => loadedRuns(game), this.celebrate);
    this.chase = createChase(plan, this.display.hud);
    this.autosave = new Autosave(plan, { playerName: () => setting('name'), onSave: this.onSave });
    this.run = new Run(plan.savedState ?? this.createState(), {
      rules: game.rules,
      player: request.isBot ? game.createBot(record.seed) : this.input,
      isSlow: plan.isSlow,
      lingerSeconds: game.presentation.staging.lingerSeconds,
      recorder: keptRecording(record),
      onEvent: this.onGameEvent,
      onPhase: this.onPhase,
      onCount: this.onCount,
    });
    this.shownOffer = this.run.state.offer;
    this.presenter = new Presenter(game, this.display, [this.audio], this.run.state);
    this.input.layOut(this.run.state);
    this.listen(root.querySelector('.surface') as HTMLElement, signal);
    if (request.isBot) this.dispatch('start');
  }

  dispatch(event: RunEvent): void {
    this.catchErrors(() => this.run.dispatch(event));
  }

  choose(choice: string): void {
    this.run.choose(choice);
    // What was pressed or dragged while the sheet was open was not meant for play.
    this.input.endTick();
    this.loop.wake();
  }

  interrupt(cause: Interruption = 'other'): void {
    this.lastInterruption = isLive(this.run.phase) ? cause : undefined;
    this.input.clear();
    this.dispatch('interrupt');
    this.audio.silence();
  }

  /** Leaves the frames and the speaker to a replay. */
  stopLingering(): void {
    this.run.stopLingering();
    this.audio.follow(this.run);
  }

  /** One animation frame. Says whether another is needed. */
  private frame(seconds: number): boolean {
    const { run } = this;
    const startMs = isDebugging ? performance.now() : 0;
    this.catchErrors(() => {
      this.input.poll();
      const gameSeconds = run.advance(seconds);
      this.presenter.renderer.advance(gameSeconds, seconds, run.alpha);
      this.draw();
      this.audio.follow(run, seconds);
      this.keepScreenOn(isLive(run.phase) && run.isMoving);
      if (run.state.offer !== this.shownOffer) this.showOffer(run.state.offer);
      if (run.phase === 'playing') this.autosave.update(run.state, seconds);
      if (isDebugging) this.drawDebug(performance.now() - startMs, seconds * 1000);
    });
    return run.isMoving;
  }

  private draw(): void {
    const { phase, state } = this.run;
    const isPerson = !this.plan.request.isBot;
    const isSteering = isPerson && phase === 'playing' && !this.run.isWaitingForChoice;
    this.presenter.draw(isSteering ? this.input.read(state) : undefined);
    if (isPerson && (phase === 'ready' || isLive(phase))) this.input.draw(state);
    this.chase?.update(state);
    if (this.presenter.updateHud()) this.milestones.checkScore(state.score);
  }

  private showOffer(offer: Offer | null): void {
    const { state } = this.run;
    this.shownOffer = offer;
    this.onChange();
    if (!offer) return;
    this.autosave.suspend(state);
    if (offer.kind === OVERTIME) this.presenter.celebrateVictory();
  }

  private drawDebug(scriptMs: number, frameMs: number): void {
    drawDebug(
      this.display.stage.painter,
      this.presenter.renderer.view,
      this.run.state,
      scriptMs,
      frameMs,
    );
  }

  private createState(): BaseState {
    const { mode, seed, options, rank } = this.plan.record;
    return this.plan.game.rules.create({
      mode,
      seed,
      options,
      rank,
      screen: this.display.screen,
      isFirstRun: this.plan.isFirstRun,
    });
  }

  private listen(surface: HTMLElement, signal: AbortSignal): void {
    if (!this.plan.request.isBot) {
      this.input.listen(surface, { onPointer: this.onPointer, onKey: this.onKey }, signal);
    }
    onInterruption(surface, (cause) => this.interrupt(cause), signal);
    inspectUntil(this.plan, this.run, this.display.stage, signal);
    signal.addEventListener('abort', () => {
      this.interrupt();
      this.loop.stop();
      keepRecording(this.autosave.record, this.run.recorder);
    });
    this.display.stage.watch(() => this.catchErrors(() => this.repaint()), signal);
  }

  /** The size, theme, language or settings have changed, or the canvas was lost. */
  private repaint(): void {
    const { display, run } = this;
    const change = display.measure();
    if (change === 'rotated') this.interrupt();
    if (change !== 'same') {
      // Until the first tick, the field may still take the screen's new shape.
      if (run.state.tick === 0) {
        run.replaceState(this.createState());
        this.presenter.show(run.state);
      } else display.fit(run.state);
      this.input.layOut(run.state);
      this.onChange();
    }
    if (this.locale !== currentLocale()) this.forgetWords();
    this.presenter.refresh();
    this.loop.maxFramesPerSecond = setting('batterySaver') ? SAVER_FRAMES_PER_SECOND : Infinity;
    this.draw();
    if (isDebugging) this.drawDebug(0, 0);
  }

  /** The view, the HUD and the chase each keep the words that they last made. */
  private forgetWords(): void {
    this.locale = currentLocale();
    this.presenter.show(this.run.state);
    this.chase = createChase(this.plan, this.display.hud);
    this.display.hud.forgetNumbers();
  }

  /** A run that fails is not saved again, so its last good save stands. */
  private catchErrors(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.run.dispatch('fail');
    }
  }

  private readonly onPhase = (phase: Phase, before: Phase): void => {
    const { state } = this.run;
    this.onChange();
    this.pauseOnBack(isLive(phase));
    this.keepScreenOn(isLive(phase));
    if (isLive(phase)) this.lastInterruption = undefined;
    this.audio.follow(this.run);
    if (phase === 'failed') return;
    if (phase === 'paused' || phase === 'over') this.input.suspend();
    if (phase === 'paused') this.autosave.suspend(state);
    if (phase === 'over') this.autosave.finish(state);
    // Preferences may have changed in the pause, and what was tapped in it was not meant for play.
    if (before === 'paused' && phase !== 'over') this.input.layOut(state);
    if (before === 'paused' || before === 'counting') this.input.endTick();
    if (phase === 'ready' && this.plan.request.isBot) this.dispatch('start');
    this.loop.wake();
  };

  private readonly onGameEvent = (event: unknown): void => {
    this.presenter.react(event);
  };

  private readonly onCount = (count: number): void => {
    this.display.hud.count(count);
    this.display.feedback.play(COUNT_PIP);
  };

  private readonly onSave = (record: RunRecord): void => {
    if (!this.plan.isStored) return;
    storeRun(record);
    this.milestones.checkStats(record);
  };

  private readonly celebrate = (words: string): void => {
    this.display.hud.cue(words);
    this.display.feedback.play(FANFARE);
  };

  private readonly onPointer = (): void => {
    if (this.run.phase !== 'ready') return;
    if (this.input.isEverySeatHeld()) return this.dispatch('start');
    this.loop.wake();
    this.onChange();
  };

  private readonly onKey = (code: string): boolean => {
    // Shift may be half of Shift+Tab.
    if (this.run.phase === 'ready' && !code.startsWith('Shift')) this.dispatch('start');
    return isLive(this.run.phase) && !this.run.isWaitingForChoice;
  };
}

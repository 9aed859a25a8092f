import { OVERTIME } from '../../contract/offers';
import { FrameLoop } from '../../engine/loop';
import type { Scene } from '../../runtime/recorder';
import { Replay } from '../../runtime/replay';
import { keepScreenOn } from '../platform/interruptions';
import { speaker } from '../platform/sound';
import type { ClipRecorder } from './clip';
import { inspectUntil } from './debug';
import { Display } from './display';
import type { Plan } from './plan';
import { Presenter } from './presenter';
import { RunAudio } from './run-audio';

/** Nobody steers a replay, so a faster screen would only cost battery and a clip's encoder time. */
const FRAMES_PER_SECOND = 60;

export interface ReplayHostOptions {
  plan: Plan;
  scenes: readonly Scene[];
  /** It is given every frame and sound. */
  clip?: ClipRecorder;
  onEnd(this: void): void;
}

/** Connects a replay to the page: picture and sound out, and nothing in or stored. */
export class ReplayHost {
  readonly display: Display;
  private readonly replay: Replay;
  private readonly music: RunAudio[];
  private readonly progressBar: HTMLProgressElement;
  private readonly loop = new FrameLoop((seconds) => this.frame(seconds));
  private readonly presenter: Presenter;
  private hasCelebrated = false;

  constructor(
    private readonly options: ReplayHostOptions,
    root: HTMLElement,
    signal: AbortSignal,
  ) {
    const { plan, scenes, clip } = options;
    const { rules, presentation } = plan.game;
    const outputs = clip ? [speaker, clip.sound] : [speaker];
    this.display = new Display(plan.game, root, outputs);
    // No vibration: it is feedback on the player's input, and a replay takes none.
    this.display.feedback.vibrate = () => {};
    this.progressBar = root.querySelector('progress') as HTMLProgressElement;
    this.music = outputs.map((output) => new RunAudio(presentation.soundtrack, signal, output));
    this.replay = new Replay(scenes, { rules, isSlow: plan.isSlow, onEvent: this.onGameEvent });
    this.presenter = new Presenter(plan.game, this.display, this.music, this.replay.state);

    inspectUntil(plan, this.replay, this.display.stage, signal);
    void keepScreenOn(signal);
    signal.addEventListener('abort', () => {
      this.loop.stop();
      speaker.setWanted(false);
    });
    this.display.stage.watch(() => this.repaint(), signal);
    this.loop.maxFramesPerSecond = FRAMES_PER_SECOND;
    this.loop.wake();
  }

  private frame(seconds: number): boolean {
    const { replay } = this;
    const stateBefore = replay.state;
    const gameSeconds = replay.advance(seconds);
    if (replay.state !== stateBefore) this.presenter.show(replay.state);
    this.presenter.renderer.advance(gameSeconds, seconds, replay.alpha);
    this.draw();
    for (const music of this.music) music.follow(replay, seconds);
    this.options.clip?.addFrame(this.display, replay.state);
    this.progressBar.value = replay.progress;
    if (replay.isFinished) this.options.onEnd();
    return !replay.isFinished;
  }

  private draw(): void {
    this.presenter.draw();
    this.presenter.updateHud();
  }

  private repaint(): void {
    this.display.measure();
    this.display.fit(this.replay.state);
    this.presenter.refresh();
    this.draw();
  }

  private readonly onGameEvent = (event: unknown): void => {
    const { state } = this.replay;
    this.presenter.react(event);
    if (state.offer?.kind !== OVERTIME || this.hasCelebrated) return;
    this.hasCelebrated = true;
    this.presenter.celebrateVictory();
  };
}

import { bufferOf, type Mixer } from './mixer';
import type { Sequencer } from './music';
import { Output } from './output';
import type { Sound } from './synth';

/** Soon enough to be done before the first hit, late enough not to delay the first picture. */
const PREPARE_AFTER_MS = 100;
const REQUIRED_GLOBALS = [
  'AudioContext',
  'AudioBuffer',
  'GainNode',
  'StereoPannerNode',
  'WaveShaperNode',
] as const;

/** Sound is optional, so whatever Web Audio throws, play goes on in silence. */
function silently(action: () => void): void {
  try {
    action();
  } catch {
    // The player can do nothing about it, and the next sound tries again.
  }
}

/** Where effects and music can be played: the speaker, or a clip's sound. */
export type SoundOutput = Pick<Speaker, 'play' | 'playMusic'>;

/** The app's whole view of audio. It starts in a tap, sleeps outside play, and never throws. */
export class Speaker {
  private output: Output | undefined;
  private isWanted = false;
  private effectsVolume = 0;
  private musicVolume = 0;
  private mustWaitForTap = false;
  private hasFailedToOpen = false;
  private isTapNeeded = false;
  private readonly listeners = new Set<() => void>();

  get isSupported(): boolean {
    return REQUIRED_GLOBALS.every((name) => typeof globalThis[name] === 'function');
  }

  /** Sound should be playing, and only a tap can start it. */
  get needsTap(): boolean {
    return this.isTapNeeded;
  }

  /** Calls `listener` whenever `needsTap` changes. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Call on every completed tap or key press. A touch's `pointerdown` does not unlock audio. */
  unlock(): void {
    if (!this.isAudible) return;
    this.output?.checkClock();
    if (this.output?.isBroken) this.closeOutput();
    if (!this.output) this.openOutput();
    this.updateOutput();
  }

  setWanted(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    // The first context need not wait for a tap if the browser remembers an earlier one.
    const mayOpen = !this.mustWaitForTap && navigator.userActivation?.hasBeenActive;
    if (this.shouldRun && mayOpen) this.openOutput();
    this.updateOutput();
  }

  /** Each from 0 to 1. */
  setVolumes(effects: number, music: number): void {
    const wasAudible = this.isAudible;
    this.effectsVolume = effects;
    this.musicVolume = music;
    silently(() => this.output?.mixer.setVolumes(effects, music));
    if (this.isAudible !== wasAudible) this.updateOutput();
  }

  /** iOS may never wake a context whose page was hidden, so the next tap makes a new one. */
  onHidden(): void {
    this.mustWaitForTap = true;
    this.closeOutput();
    this.updateNeedsTap();
  }

  /** `pan` runs from -1 (left) to 1 (right). */
  play(sound: Sound, pan = 0, semitones = 0): void {
    const mixer = this.runningMixer();
    if (mixer) silently(() => mixer.playEffect(sound, pan, semitones));
  }

  /** Call at least every `BOOKING_SECONDS` for as long as the music should play. */
  playMusic(sequencer: Sequencer, tension: number): void {
    const mixer = this.runningMixer();
    if (mixer) silently(() => sequencer.update(mixer, tension));
  }

  /** Synthesises sounds ahead of play, one to a task, so that no frame waits for one. */
  prepare(sounds: readonly Sound[], signal: AbortSignal): void {
    if (!this.isSupported) return;
    const queue = [...sounds];
    function prepareNext(): void {
      const sound = queue.shift();
      if (!sound || signal.aborted) return;
      silently(() => bufferOf(sound));
      setTimeout(prepareNext);
    }
    setTimeout(prepareNext, PREPARE_AFTER_MS);
  }

  private get isAudible(): boolean {
    return this.effectsVolume + this.musicVolume > 0 && this.isSupported;
  }

  private get shouldRun(): boolean {
    return this.isWanted && this.isAudible;
  }

  /** None while the context is stopped: sounds queued then would all come out at once later. */
  private runningMixer(): Mixer | undefined {
    if (!this.output || !this.shouldRun) return undefined;
    const { output } = this;
    output.checkClock();
    this.updateNeedsTap();
    return output.isRunning ? output.mixer : undefined;
  }

  private openOutput(): void {
    this.mustWaitForTap = true;
    silently(() => {
      this.output = new Output(() => this.updateNeedsTap());
      this.output.mixer.setVolumes(this.effectsVolume, this.musicVolume);
    });
    this.hasFailedToOpen = !this.output;
  }

  private closeOutput(): void {
    this.output?.close();
    this.output = undefined;
  }

  private updateOutput(): void {
    if (this.shouldRun) this.output?.resume();
    else this.output?.suspend();
    this.updateNeedsTap();
  }

  private updateNeedsTap(): void {
    const { output } = this;
    // iOS refuses a context made at the end of a drag, so the button must not blink off for it.
    const willBeRefused = this.isTapNeeded && navigator.userActivation?.isActive === false;
    const willSound = output?.isRunning || (output?.isStarting && !willBeRefused);
    // Where the browser cannot make a context at all, a button would promise what it cannot give.
    const isTapNeeded = this.shouldRun && !willSound && !this.hasFailedToOpen;
    if (isTapNeeded === this.isTapNeeded) return;
    this.isTapNeeded = isTapNeeded;
    for (const listener of this.listeners) listener();
  }
}

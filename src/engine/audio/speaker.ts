import { Mixer } from './mixer';

/** A running clock that has not moved in this long is frozen. */
const STALL_MS = 250;

/** Owns the audio context: wakes it by taps, and lets it sleep whenever nothing is in play. */
export class Speaker {
  private current: Mixer | undefined;
  private isWanted = false;
  private effectsVolume = 0;
  private musicVolume = 0;
  private clockSeconds = -1;
  private clockReadMs = 0;

  /** Nothing while it cannot sound: what was played then would all come out at once later. */
  get mixer(): Mixer | undefined {
    return this.isWanted && this.current?.context.state === 'running' ? this.current : undefined;
  }

  /** Call on every completed tap or key press. A touch's `pointerdown` does not unlock audio. */
  unlock(): void {
    if (this.effectsVolume + this.musicVolume === 0) return;
    if (this.isStalled()) {
      void this.current?.context.close();
      this.current = undefined;
    }
    if (!this.current) {
      const context = new AudioContext();
      // It starts by itself, a moment later, and may by then be unwanted.
      context.onstatechange = () => context.state === 'running' && this.settle();
      this.current = new Mixer(context);
      this.current.setVolumes(this.effectsVolume, this.musicVolume);
    }
    this.settle();
  }

  setWanted(isWanted: boolean): void {
    this.isWanted = isWanted;
    // A link opened straight into play has had no tap yet, unless the browser remembers one.
    if (isWanted && navigator.userActivation?.hasBeenActive) this.unlock();
    else this.settle();
  }

  setVolumes(effects: number, music: number): void {
    this.effectsVolume = effects;
    this.musicVolume = music;
    this.current?.setVolumes(effects, music);
  }

  /** iOS can leave a context "running" with its clock stopped. */
  private isStalled(): boolean {
    const context = this.current?.context;
    const seconds = context?.state === 'running' ? context.currentTime : -1;
    if (seconds >= 0 && seconds === this.clockSeconds) {
      return performance.now() - this.clockReadMs > STALL_MS;
    }
    this.clockSeconds = seconds;
    this.clockReadMs = performance.now();
    return false;
  }

  /** Never awaited: on iOS these promises can hang. */
  private settle(): void {
    const context = this.current?.context;
    if (!context) return;
    const shouldRun = this.isWanted && this.effectsVolume + this.musicVolume > 0;
    (shouldRun ? context.resume() : context.suspend()).catch(() => {});
  }
}

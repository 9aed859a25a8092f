import { Mixer } from './mixer';

/** A context that is not running this long after it was asked to has refused. */
const START_TIMEOUT_MS = 1000;
/** A running clock that has not moved in this long is frozen. */
const FROZEN_MS = 500;

/** Makes a Web Audio call that may be absent, throw, reject or, on iOS, never settle. */
async function succeeds(call: () => Promise<void>): Promise<boolean> {
  try {
    await call();
    return true;
  } catch {
    return false;
  }
}

/** One audio context, from its making to its closing, and whether it is still of any use. */
export class Output {
  readonly mixer: Mixer;
  private readonly context = new AudioContext();
  private shouldRun = false;
  /** Set for as long as a resume is under way. */
  private startTimer: ReturnType<typeof setTimeout> | undefined;
  private isFrozen = false;
  private clockSeconds = -1;
  private clockMovedMs = 0;

  /** Throws if the browser cannot make the context or its graph. */
  constructor(private readonly onChange: () => void) {
    try {
      this.mixer = new Mixer(this.context);
    } catch (error) {
      this.close();
      throw error;
    }
    this.context.onstatechange = () => {
      // A new context starts by itself, a moment later, and may by then be unwanted.
      if (this.context.state === 'running' && !this.shouldRun) this.suspend();
      onChange();
    };
  }

  get isRunning(): boolean {
    return this.context.state === 'running' && !this.isFrozen;
  }

  get isStarting(): boolean {
    return this.startTimer !== undefined;
  }

  /** Interrupted, closed, frozen, or it has refused to resume. Only a new context is reliable. */
  get isBroken(): boolean {
    const { state } = this.context;
    if (state === 'suspended') return this.shouldRun && !this.isStarting;
    return !this.isRunning;
  }

  resume(): void {
    this.shouldRun = true;
    // Asking again does not extend the time, or a run of drags would hide a refusal for ever.
    this.startTimer ??= setTimeout(() => this.endStart(), START_TIMEOUT_MS);
    const timer = this.startTimer;
    void succeeds(() => this.context.resume()).then((hasResumed) => {
      const isSettled = !hasResumed || this.isRunning;
      if (isSettled && timer === this.startTimer) this.endStart();
    });
  }

  suspend(): void {
    this.shouldRun = false;
    // The clock stops while suspended, which must not be taken for a freeze.
    this.clockSeconds = -1;
    this.stopStartTimer();
    void succeeds(() => this.context.suspend());
  }

  close(): void {
    this.context.onstatechange = null;
    this.stopStartTimer();
    void succeeds(() => this.context.close());
  }

  /** iOS can leave a context "running" with its clock stopped, and no event says so. */
  checkClock(): void {
    const seconds = this.context.state === 'running' ? this.context.currentTime : -1;
    const nowMs = performance.now();
    if (seconds < 0 || seconds !== this.clockSeconds) this.clockMovedMs = nowMs;
    this.clockSeconds = seconds;
    this.isFrozen = nowMs - this.clockMovedMs > FROZEN_MS;
  }

  private endStart(): void {
    this.stopStartTimer();
    this.onChange();
  }

  private stopStartTimer(): void {
    clearTimeout(this.startTimer);
    this.startTimer = undefined;
  }
}

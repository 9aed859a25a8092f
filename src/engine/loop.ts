/** A gap this long is a stall, not a slow screen: the game waits rather than leaps. */
const STALL_SECONDS = 0.1;
const USUAL_FRAME_SECONDS = 1 / 60;
/** Frame times jitter; without slack a 60 Hz cap would drop frames on a 60 Hz screen. */
const CAP_SLACK_MS = 2;

/** Calls `onFrame` once a frame for as long as it returns true; asleep, it costs nothing. */
export class FrameLoop {
  maxFramesPerSecond = Infinity;
  private request = 0;
  private lastMs = NaN;
  private dueMs = 0;

  constructor(private readonly onFrame: (seconds: number) => boolean) {}

  wake(): void {
    this.request ||= requestAnimationFrame(this.frame);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.lastMs = NaN;
  }

  private readonly frame = (nowMs: number): void => {
    this.request = 0;
    if (nowMs < this.dueMs - CAP_SLACK_MS) return this.wake();
    this.dueMs = Math.max(this.dueMs + 1000 / this.maxFramesPerSecond, nowMs);

    // The first frame has no last one: its gap is NaN and counts as a stall.
    const gap = (nowMs - this.lastMs) / 1000;
    this.lastMs = nowMs;
    if (this.onFrame(gap < STALL_SECONDS ? gap : USUAL_FRAME_SECONDS)) this.wake();
    else if (!this.request) this.lastMs = NaN;
  };
}

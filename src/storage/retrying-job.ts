export const RETRY_MS = 5000;

/** Runs some work one call at a time, and again every few seconds for as long as it fails. */
export class RetryingJob {
  /** Failures in a row; 0 after a success. */
  failureCount = 0;
  lastError: unknown;

  private latest: Promise<void> = Promise.resolve();
  private isQueued = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onSettled: () => void,
  ) {}

  /** Resolves, even on failure, after a try that began after this call. Waiting calls share one. */
  run(): Promise<void> {
    if (!this.isQueued) {
      this.isQueued = true;
      const next = (): Promise<void> => this.tryOnce();
      this.latest = this.latest.then(next, next);
    }
    return this.latest;
  }

  private async tryOnce(): Promise<void> {
    this.isQueued = false;
    clearTimeout(this.retryTimer);
    try {
      await this.work();
      this.failureCount = 0;
      this.lastError = undefined;
    } catch (error) {
      this.failureCount++;
      this.lastError = error;
      this.retryTimer = setTimeout(() => void this.run(), RETRY_MS);
    }
    this.onSettled();
  }
}

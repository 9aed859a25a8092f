/** Runs in the page: the date stands still at that instant. */
export function fixDate(nowMs: number) {
  window.RealDate ??= Date;
  window.Date = class extends window.RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [nowMs]));
    }
    static now = () => nowMs;
  };
}

/**
 * Runs in the page before the app. A test can bring timers forward instead of sleeping, and can
 * hold them, so that a busy machine cannot let a moment run out too soon.
 */
export function installSteppedTimers() {
  /** Shorter timers only put work off to a later task, and are left alone. */
  const SHORTEST_MS = 100;
  const [start, stop] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const waiting = new Map<number, { callback: () => void; leftMs: number }>();
  let isHeld = false;

  function fire(id: number) {
    const timer = waiting.get(id);
    clearTimeout(id);
    timer?.callback();
  }

  window.setTimeout = (callback, ms = 0) => {
    if (ms < SHORTEST_MS) return start(callback, ms);
    const id = start(() => isHeld || fire(id), ms);
    waiting.set(id, { callback, leftMs: ms });
    return id;
  };
  window.clearTimeout = (id) => {
    waiting.delete(id);
    stop(id);
  };

  window.holdTimers = () => void (isHeld = true);
  window.stepTimers = async (ms: number) => {
    // A copy, since a timer that one of these sets has not waited yet.
    for (const [id, timer] of Array.from(waiting)) if ((timer.leftMs -= ms) <= 0) fire(id);
    await new Promise((resolve) => start(resolve));
  };
}

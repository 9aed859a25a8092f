declare const CloseWatcher: (new (options: { signal: AbortSignal }) => EventTarget) | undefined;

/** Everything that takes the player away from the game without asking. */
export function onInterruption(
  surface: HTMLElement,
  interrupt: () => void,
  signal: AbortSignal,
): void {
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) {
    addEventListener(type, interrupt, { signal });
  }
  document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
  // A half turn changes no size, so only this event tells of it.
  screen.orientation?.addEventListener('change', interrupt, { signal });
  surface.addEventListener('pointercancel', interrupt, { signal });
}

/** Keeps the screen on, and turns Android's Back into a pause, until the signal aborts. */
export function holdDevice(onBack: () => void, signal: AbortSignal): void {
  if (typeof CloseWatcher !== 'undefined') {
    new CloseWatcher({ signal }).addEventListener('close', onBack);
  }
  navigator.wakeLock?.request().then(
    (lock) => {
      if (signal.aborted) void lock.release();
      else signal.addEventListener('abort', () => void lock.release());
    },
    // A low battery refuses it; the game plays on.
    () => {},
  );
}

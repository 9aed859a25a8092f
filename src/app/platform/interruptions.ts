import { optional } from './optional';

declare const CloseWatcher: new (options: { signal: AbortSignal }) => EventTarget;

/** `touchCancel` is the system taking the fingers away, as an edge swipe does. */
export type Interruption = 'touchCancel' | 'other';

/** Everything that takes the player away from the game without asking. */
export function onInterruption(
  surface: HTMLElement,
  interrupt: (cause: Interruption) => void,
  signal: AbortSignal,
): void {
  const other = (): void => interrupt('other');
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) {
    addEventListener(type, other, { signal });
  }
  document.addEventListener('visibilitychange', () => document.hidden && other(), { signal });
  // Turning the phone by 180° fires no resize, only this event.
  void optional(() => screen.orientation.addEventListener('change', other, { signal }));
  surface.addEventListener('pointercancel', () => interrupt('touchCancel'), { signal });
}

/** Intercepts Android's Back, until the signal aborts. */
export function onCloseRequest(listener: () => void, signal: AbortSignal): void {
  void optional(() => new CloseWatcher({ signal }).addEventListener('close', listener));
}

/** Safari refuses the lock without a tap, and any browser on a low battery, so each tap asks again. */
export async function keepScreenOn(signal: AbortSignal): Promise<void> {
  const lock = await optional(() => navigator.wakeLock.request());
  const release = (): void => void optional(() => lock?.release());
  if (signal.aborted) release();
  else if (lock) signal.addEventListener('abort', release);
  else addEventListener('pointerup', () => void keepScreenOn(signal), { signal, once: true });
}

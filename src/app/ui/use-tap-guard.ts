import { useState } from 'preact/hooks';
import { useLifetime } from './use-lifetime';

/**
 * True until the player has stopped tapping for so long. A sheet can open under a finger or key
 * that is still going, and those presses were not meant for it.
 */
export function useTapGuard(quietMs: number): boolean {
  const [isGuarded, setGuarded] = useState(true);
  useLifetime(
    (signal) => {
      if (!isGuarded) return;
      let timer: ReturnType<typeof setTimeout>;
      function waitAgain(): void {
        clearTimeout(timer);
        timer = setTimeout(() => setGuarded(false), quietMs);
      }
      waitAgain();
      for (const type of ['pointerdown', 'keydown']) {
        addEventListener(type, waitAgain, { signal, capture: true });
      }
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [isGuarded],
  );
  return isGuarded;
}

import { Workbox } from 'workbox-window';
import { followUpdates } from './update';

const CHECK_INTERVAL_MS = 30 * 60 * 1000;

/** Rejects where there are no service workers, as on plain HTTP: the games play, but do not install. */
export async function startServiceWorker(): Promise<void> {
  const registration = await followUpdates(() => new Workbox('./sw.js').register());

  // An installed app is resumed for weeks without ever being loaded again.
  let checkedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Math.abs(Date.now() - checkedAt) < CHECK_INTERVAL_MS) return;
    checkedAt = Date.now();
    registration?.update().catch(() => {});
  });
}

import { store } from '../profile/store';
import { t } from '../../i18n';
import { toast } from '../ui/toast';
import { Observable } from '../ui/observable';

/** What the service worker has to tell the player. */
export const workerStatus = new Observable<'offlineReady' | 'updateReady' | undefined>(undefined);

type Registration = ServiceWorkerRegistration | undefined;

let registration: Registration;
/** The menu on which the player accepted the update. */
let acceptedAt: string | undefined;

/** Only the tab that accepted reloads, only if it is still on that menu, and with nothing unsaved. */
async function reloadIfSafe(): Promise<void> {
  await store.sync();
  if (store.hasUnsaved) toast(t('update.unsaved'));
  else if (location.hash === acceptedAt) location.reload();
  acceptedAt = undefined;
}

export function acceptUpdate(): void {
  acceptedAt = location.hash;
  // With none waiting, another tab has already switched to the new version.
  if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  else void reloadIfSafe();
}

/** Registers the worker, and from then on keeps `workerStatus` up to date. */
export async function followUpdates(register: () => Promise<Registration>): Promise<Registration> {
  let hadWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    workerStatus.set(hadWorker ? 'updateReady' : 'offlineReady');
    hadWorker = true;
    if (acceptedAt !== undefined) void reloadIfSafe();
  });

  registration = await register();
  // workbox-window stops reporting after one late update, so watch the registration itself.
  const offerWaiting = (): void => {
    if (registration?.waiting && registration.active) workerStatus.set('updateReady');
  };
  const watchInstalling = (): void =>
    registration?.installing?.addEventListener('statechange', offerWaiting);
  registration?.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerWaiting();
  return registration;
}

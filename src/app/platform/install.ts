import { Observable } from '../ui/observable';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only Safari on iOS has this member, and it has no install prompt. */
const iosStandalone = (navigator as { standalone?: boolean }).standalone;
const isInstalled = iosStandalone || matchMedia('(display-mode: standalone)').matches;
export const isIosApp = iosStandalone === true;
export const isIosTab = iosStandalone === false && navigator.maxTouchPoints > 0;

/** The browser's prompt, or the steps to follow by hand, or nothing to offer. */
export const installOffer = new Observable<InstallPrompt | 'steps' | undefined>(
  isIosTab && !isInstalled ? 'steps' : undefined,
);

export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    if (!isInstalled) installOffer.set(event as InstallPrompt);
  });
  addEventListener('appinstalled', () => installOffer.set(undefined));
}

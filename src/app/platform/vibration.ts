import { setting } from '../profile/settings';
import { optional } from './optional';

export const canVibrate = 'vibrate' in navigator;

export function vibrate(milliseconds: number): void {
  if (!canVibrate || !setting('haptics')) return;
  // Before the first tap the browser refuses, and complains in the console.
  void optional(() => navigator.userActivation.hasBeenActive && navigator.vibrate(milliseconds));
}

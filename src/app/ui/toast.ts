import { Observable } from './observable';

const TOAST_MS = 4000;

export const toastText = new Observable('');
let timer: ReturnType<typeof setTimeout> | undefined;

/** A few words that go away by themselves. */
export function toast(text: string): void {
  toastText.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => toastText.set(''), TOAST_MS);
}

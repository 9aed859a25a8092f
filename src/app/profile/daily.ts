import { dayAt, dayIndex } from '../../storage/days';

/** The date of daily number 1. */
export const FIRST_DAY = '2026-01-01';

/** The player's local date, as 2027-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A date's challenge is the run from the seed that spells it: 20270131. */
export function dailySeed(day: string): number {
  return Number(day.replaceAll('-', ''));
}

export function dayNumber(day: string): number {
  return dayIndex(day) - dayIndex(FIRST_DAY) + 1;
}

/** Whether some text is a real date, from the first daily up to today. */
export function isPlayableDay(text: string, now: string): boolean {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(text) && Number.isFinite(dayIndex(text));
  return isDate && dayAt(dayIndex(text)) === text && text >= FIRST_DAY && text <= now;
}

/** Calls the listener when the date may have changed: at midnight, and on coming back. */
export function onNewDay(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function check(): void {
    clearTimeout(timer);
    timer = setTimeout(check, new Date().setHours(24, 0, 0, 0) - Date.now());
    listener();
  }
  check();
  document.addEventListener('visibilitychange', check);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

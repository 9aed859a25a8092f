/** The player's local date, as 2027-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A date's challenge is the run from the seed that spells it: 20270131. */
export function dailySeed(day: string): number {
  return Number(day.replaceAll('-', ''));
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

let numbers: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  // Made on first use, and once: `toLocaleString` looks the locale up on every call.
  numbers ??= new Intl.NumberFormat();
  return numbers.format(value);
}

/** As 4:12, or 1:04:12 from an hour up. */
export function formatDuration(seconds: number): string {
  const pad = (part: number): string => String(Math.floor(part % 60)).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  const minutes = hours > 0 ? `${hours}:${pad(seconds / 60)}` : Math.floor(seconds / 60);
  return `${minutes}:${pad(seconds)}`;
}

export function formatPercent(part: number, whole: number): string {
  return `${Math.round(whole && (part / whole) * 100)}%`;
}

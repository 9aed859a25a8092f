import { currentLocale } from './translate';

/** Makes a formatter on first use in each locale: making one is slow, and using it is not. */
function perLocale<Formatter>(create: (locale: string) => Formatter): () => Formatter {
  const formatters: Record<string, Formatter> = {};
  return () => (formatters[currentLocale()] ??= create(currentLocale()));
}

const numbers = perLocale((locale) => new Intl.NumberFormat(locale));
const twoDigits = perLocale((locale) => new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 }));
const ungrouped = perLocale((locale) => new Intl.NumberFormat(locale, { useGrouping: false }));
const percents = perLocale((locale) => new Intl.NumberFormat(locale, { style: 'percent' }));
// Not the type `unit`, which in Chinese puts nothing between the items.
const lists = perLocale((locale) => new Intl.ListFormat(locale, { style: 'narrow' }));

function dateFormat(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
  // Days are numbered as in the dailies' seeds, whichever calendar the region usually has.
  return perLocale(
    (locale) => new Intl.DateTimeFormat(locale, { calendar: 'gregory', ...options }),
  );
}

const dates = dateFormat({ dateStyle: 'medium' });
const months = dateFormat({ month: 'long', year: 'numeric' });
const weekdays = dateFormat({ weekday: 'narrow' });

export function formatNumber(value: number): string {
  return numbers().format(value);
}

/** A number that names something, as 1024 for a day. */
export function formatSerial(value: number): string {
  return ungrouped().format(value);
}

/** As 4:12, or 1:04:12 from an hour up. */
export function formatDuration(seconds: number): string {
  const padded = (part: number): string => twoDigits().format(Math.floor(part % 60));
  const hours = Math.floor(seconds / 3600);
  const leading =
    hours > 0
      ? `${formatNumber(hours)}:${padded(seconds / 60)}`
      : formatNumber(Math.floor(seconds / 60));
  return `${leading}:${padded(seconds)}`;
}

export function formatPercent(part: number, whole: number): string {
  return percents().format(whole && part / whole);
}

/** For a name inside a sentence: whichever way it reads, the words around it keep their order. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export function formatList(items: readonly string[]): string {
  return lists().format(items);
}

export function formatDate(date: Date | number): string {
  return dates().format(date);
}

/** `day` is a local date such as 2027-01-31. With a time and no zone it is read as local, so it keeps its day. */
const noonOf = (day: string): Date => new Date(`${day}T12:00`);

export function formatDay(day: string): string {
  return formatDate(noonOf(day));
}

export function formatMonth(day: string): string {
  return months().format(noonOf(day));
}

export function formatWeekday(day: string): string {
  return weekdays().format(noonOf(day));
}

type WeekInfo = { firstDay: number } | undefined;

/** 1 for Monday, to 7 for Sunday. Browsers offer it as a method, as a property, or not at all. */
export function firstWeekday(): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    currentLocale(),
  );
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

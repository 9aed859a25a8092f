// The one place where a hash is taken apart or put together.

export interface Address {
  path: string[];
  query: URLSearchParams;
}

export const HOME = '#/';
export const DAILY = '#/daily';
export const RANK = '#/rank';

export function hashOf(path: readonly string[], query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${path.join('/')}${search && `?${search}`}`;
}

export function dailyHash(day: string, today: string): string {
  return day === today ? DAILY : hashOf(['daily'], { day });
}

/** Mail programs wrap a long link. */
function unwrap(link: string): string {
  return link.replace(/\s|%(20|0A|0D|09)/gi, '');
}

/**
 * Some programs escape a whole link, more than once. Its first `=` shows how often: one layer too
 * many would turn a `&` in a level's name into the link's own.
 */
function unescapeLayers(link: string): string {
  const isEscaped = /^[^=]*%(25){0,3}3D/i.test(link);
  if (!isEscaped) return link;
  const inner = link.replace(/%[0-7][\dA-F]/gi, decodeURIComponent);
  return unescapeLayers(unwrap(inner));
}

/** Others add a hash of their own, escape only some punctuation, or leave a sentence's on the end. */
function tidy(hash: string): string {
  return unescapeLayers(unwrap(hash).replace(/^#|(#|%23_=_).*$/g, ''))
    .replace(/%(2F|3F)/gi, decodeURIComponent)
    .replace(/%26(?=(amp(;|%3B))?\w+=)/gi, '&')
    .replace(/&(amp(;|%3B))+/gi, '&')
    .replace(/([^a-z\d=%]|%3E|%22|%[89A-F][\dA-F]){1,16}$/i, '');
}

export function parseAddress(hash: string): Address {
  const [path = '', ...search] = tidy(hash).split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(search.join('?')) };
}

/** The hash of the first link to a screen in some pasted text, whichever site the app is on. */
export function findHash(text: string): string | undefined {
  const start = /(#|%(25)*23)(\/|%(25)*2F)/i.exec(text);
  return start ? `#/${text.slice(start.index + start[0].length)}` : undefined;
}

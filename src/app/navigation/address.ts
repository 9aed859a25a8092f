// The one place where a hash is taken apart or put together.

export interface Address {
  path: string[];
  query: URLSearchParams;
}

export const HOME = '#/';

export function hashOf(path: readonly string[], query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${path.join('/')}${search && `?${search}`}`;
}

/** Some programs escape a link's own punctuation, or the whole link once more. */
function unescapePunctuation(link: string): string {
  const isEscapedWhole = !link.includes('=') && /%(25)*3D/i.test(link);
  return (isEscapedWhole ? link.replace(/%(25)+/g, '%') : link)
    .replace(/%(2F|3F|3D)/gi, decodeURIComponent)
    .replace(/%26(?=(amp(;|%3B))?\w+=)/gi, '&')
    .replace(/&(amp(;|%3B))+/gi, '&');
}

/** Chat and mail programs also wrap a link, add a hash of their own and leave punctuation on its end. */
function tidy(hash: string): string {
  return unescapePunctuation(hash.replace(/\s|%(20|0A|0D|09)/gi, ''))
    .replace(/^#|(#|%23_=_).*$/g, '')
    .replace(/([^a-z\d=%]|%3E|%22|%[89A-F][\dA-F]){1,16}$/i, '');
}

export function parseAddress(hash: string): Address {
  const [path = '', ...search] = tidy(hash).split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(search.join('?')) };
}

/** The hash of the first link to a screen in some pasted text, whichever site the app is on. */
export function findHash(text: string): string | undefined {
  const start = /(#|%23)(\/|%2F)/i.exec(text);
  return start ? `#/${text.slice(start.index + start[0].length)}` : undefined;
}

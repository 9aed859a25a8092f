/**
 * For each of the browser's language tags in turn, the available language that is written the same
 * way: zh-HK gets zh-Hant, and pt-PT gets pt-BR unless it has a catalogue of its own.
 *
 * The page's head runs a copy of this function's source, on one line (see build/page-head.ts), so
 * its body may hold no comment and use nothing else in this file.
 */
export function matchLanguage(
  wanted: readonly string[],
  available: readonly string[],
): string | undefined {
  const writingOf = (tag: string): string => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };
  for (const tag of wanted) {
    const writing = writingOf(tag);
    const match = available.includes(tag)
      ? tag
      : available.find((each) => writingOf(each) === writing);
    if (match) return match;
  }
  return undefined;
}

export const DEFAULT_LANGUAGE = 'en';

/** The player's pick is in `localStorage`, since the page's head must read it without waiting. */
export const PICKED_LANGUAGE_KEY = 'pocket-arcade-language';

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Arab', 'Hebr', 'Thaa']);
const WITH_REGION = /^[a-z]{2,3}(-[a-z]{4})?-([a-z]{2}|\d{3})$/i;

/** The locale for numbers and dates: the browser's own variant of the language, if it lists one. */
export function localeFor(language: string, wanted: readonly string[]): string {
  return (
    wanted.find((tag) => WITH_REGION.test(tag) && matchLanguage([tag], [language])) ?? language
  );
}

export function directionOf(language: string): 'ltr' | 'rtl' {
  const { script = '' } = new Intl.Locale(language).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.has(script) ? 'rtl' : 'ltr';
}

import { LANGUAGES } from 'virtual:catalogues';
import { DEFAULT_LANGUAGE, localeFor, matchLanguage } from './choose';
import type { Catalogue } from './translate';

export { LANGUAGES };

export function chooseLanguage(wanted: readonly string[]): string {
  return matchLanguage(wanted, Object.keys(LANGUAGES)) ?? DEFAULT_LANGUAGE;
}

/** `wanted` is the browser's list of languages, from which the formats take their region. */
export async function loadCatalogue(
  language: string,
  wanted: readonly string[] = [],
): Promise<Catalogue> {
  const entry = LANGUAGES[language];
  if (!entry) throw new Error(`No catalogue for ${language}`);
  return { language, locale: localeFor(language, wanted), messages: (await entry.load()).default };
}

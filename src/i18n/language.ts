import { CATALOGUE_LOADERS } from 'virtual:catalogues';
import { setCatalogue } from './translate';

const DEFAULT_LANGUAGE = 'en';
const RIGHT_TO_LEFT = new Set(['ar', 'fa', 'he', 'ur']);

const primaryOf = (tag: string): string => tag.split('-')[0] ?? tag;

/** The first of the wanted languages that there is a catalogue for, in its own or another variant. */
export function chooseLanguage(
  wanted: readonly string[],
  available = Object.keys(CATALOGUE_LOADERS),
): string {
  for (const tag of wanted) {
    const match =
      available.find((each) => each === tag) ??
      available.find((each) => primaryOf(each) === primaryOf(tag));
    if (match) return match;
  }
  return DEFAULT_LANGUAGE;
}

export function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.has(primaryOf(language)) ? 'rtl' : 'ltr';
}

export async function loadLanguage(language: string): Promise<void> {
  const load = CATALOGUE_LOADERS[language];
  if (load) setCatalogue({ language, messages: (await load()).default });
}

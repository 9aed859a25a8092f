type Values = Readonly<Record<string, string | number>>;

/** One language's messages, compiled by the build: the app's and each game's, by scope and key. */
export interface Catalogue {
  language: string;
  /** For numbers and dates: the language, or a regional variant of it. */
  locale: string;
  messages: Record<string, Record<string, string | ((values?: Values) => string)>>;
}

/** Words in whichever language is current when they are shown. For data that outlives a language. */
export type Text = () => string;

export interface Translate<Key extends string> {
  (key: Key, values?: Values): string;
  lazy(key: Key, values?: Values): Text;
}

let catalogue: Catalogue = { language: 'en', locale: 'en', messages: {} };

export function setCatalogue(next: Catalogue): void {
  catalogue = next;
}

export function currentLocale(): string {
  return catalogue.locale;
}

/** `scope` is `app` or a game's id. `Key` comes from its English catalogue, so keys are checked. */
export function createTranslate<Key extends string>(scope: string): Translate<Key> {
  function translate(key: Key, values?: Values): string {
    const message = catalogue.messages[scope]?.[key];
    if (message === undefined)
      throw new Error(`No message ${scope}/${key} in ${catalogue.language}`);
    return typeof message === 'string' ? message : message(values);
  }
  const lazy = (key: Key, values?: Values) => () => translate(key, values);
  return Object.assign(translate, { lazy });
}

import { readMessages } from '../../build/catalogues';

export const NARROW_SCREEN = { width: 320, height: 568 };

/** For `test.use`: a small phone that is set to a language, with nothing that costs time. */
export const phoneIn = (locale: string) =>
  ({
    locale,
    viewport: NARROW_SCREEN,
    deviceScaleFactor: 1,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  }) as const;

/** Gives one of the app's messages in a language, by its English. */
export function translator(language: string) {
  const english = Object.entries(readMessages('en'));
  const messages = readMessages(language);
  return (words: string) => messages[english.find(([, message]) => message === words)![0]];
}

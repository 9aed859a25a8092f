import { RESTYLE_EVENT } from '../../engine/render/restyle';
import { DEFAULT_LANGUAGE, directionOf, PICKED_LANGUAGE_KEY } from '../../i18n/choose';
import { chooseLanguage, LANGUAGES, loadCatalogue } from '../../i18n/language';
import { currentLocale, setCatalogue, type Catalogue } from '../../i18n/translate';
import { tryStorage } from '../../storage/web-storage';
import { Observable } from '../ui/observable';

/** The pick that follows the browser's list. */
export const AUTOMATIC = '';

const local = (): Storage => localStorage;

function storedPick(): string {
  const tag = tryStorage(local, (storage) => storage.getItem(PICKED_LANGUAGE_KEY));
  return tag && Object.hasOwn(LANGUAGES, tag) ? tag : AUTOMATIC;
}

/** A language's tag, or `AUTOMATIC`. It belongs to the device, so a backup does not carry it. */
export const pickedLanguage = new Observable(storedPick());
/** Changes once the words and formats have. */
export const shownLocale = new Observable(currentLocale());

function show(catalogue: Catalogue): void {
  const { language, locale } = catalogue;
  const root = document.documentElement;
  setCatalogue(catalogue);
  root.lang = language;
  root.dir = directionOf(language);
  root.dataset.typeface = LANGUAGES[language]?.typeface;
  shownLocale.set(locale);
  dispatchEvent(new Event(RESTYLE_EVENT));
}

async function showPicked(): Promise<void> {
  const pick = pickedLanguage.value;
  const { languages } = navigator;
  const catalogue = await loadCatalogue(pick || chooseLanguage(languages), languages);
  // A later pick may have arrived sooner.
  if (pick === pickedLanguage.value) show(catalogue);
}

/** Rejects if the language's file does not arrive, and leaves the pick as it was. */
export async function pickLanguage(pick: string): Promise<void> {
  const before = pickedLanguage.value;
  pickedLanguage.set(pick);
  try {
    await showPicked();
  } catch (error) {
    if (pick === pickedLanguage.value) pickedLanguage.set(before);
    throw error;
  }
  if (pick !== pickedLanguage.value) return;
  tryStorage(local, (storage) =>
    pick ? storage.setItem(PICKED_LANGUAGE_KEY, pick) : storage.removeItem(PICKED_LANGUAGE_KEY),
  );
}

/** Shows the player's language, or English if that does not arrive; then follows other tabs and the browser. */
export async function followLanguage(): Promise<void> {
  await showPicked().catch(async () => show(await loadCatalogue(DEFAULT_LANGUAGE)));
  const refresh = (): void => void showPicked().catch(console.error);
  addEventListener('languagechange', refresh);
  addEventListener('storage', ({ key }) => {
    if (key !== PICKED_LANGUAGE_KEY) return;
    pickedLanguage.set(storedPick());
    refresh();
  });
}

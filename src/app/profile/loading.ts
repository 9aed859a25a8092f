// How long start-up waits for storage, which may be empty, hold years of runs, or never answer.
import { SETTING_IDS } from './settings';
import { store } from './store';

/** Storage that says nothing for this long is not waited for. Its records are shown if they come. */
const SILENCE_MS = 1000;
/** Enough for an everyday history, so that home is drawn only once. */
const GRACE_MS = 60;

const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface Loading {
  /** The settings are known, and so is all else unless there is much of it. */
  firstRecords: Promise<unknown>;
  /** Every run is known, as planning a new one needs, unless storage has failed or is silent. */
  allRecords: Promise<unknown>;
}

export function loadProfile(): Loading {
  const settings = store.readEarly(SETTING_IDS.map((id) => ({ kind: 'setting', id })));
  const whole = store.load();
  // Storage that has given the settings is working, so the rest is waited for however long it is.
  const isSilent = Promise.race([settings.then(() => false), delay(SILENCE_MS).then(() => true)]);
  const allRecords = Promise.race([whole, isSilent.then((silent) => (silent ? undefined : whole))]);
  const firstRecords = Promise.race([allRecords, settings.then(() => delay(GRACE_MS))]);
  return { firstRecords, allRecords };
}

import { tryStorage, type GetStorage } from './web-storage';

const KEY = 'pocket-arcade/has-reloaded';

/** Allows one reload for each outage, so that storage that stays broken causes no reload loop. */
export class ReloadGuard {
  constructor(private readonly getStorage: GetStorage) {}

  allowsReload(): boolean {
    const isAllowed = tryStorage(this.getStorage, (storage) => {
      if (storage.getItem(KEY) === '1') return false;
      // Reserve the room now: a reload that could not be noted would repeat for ever.
      storage.setItem(KEY, '0');
      return true;
    });
    return isAllowed ?? false;
  }

  noteReload(): void {
    tryStorage(this.getStorage, (storage) => storage.setItem(KEY, '1'));
  }

  noteRecovery(): void {
    tryStorage(this.getStorage, (storage) => storage.removeItem(KEY));
  }
}

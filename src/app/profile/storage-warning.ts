import { t } from '../../i18n';
import { store } from './store';

/** What the player should know of storage now, or nothing. */
export function storageWarning(): string {
  const { health, damagedCount, newerCount } = store;
  if (health !== 'fine') return t(`storage.${health}.${store.isReloadSafe ? 'held' : 'inMemory'}`);
  if (damagedCount > 0) return t('storage.damaged', { count: damagedCount });
  return newerCount > 0 ? t('storage.newer', { count: newerCount }) : '';
}

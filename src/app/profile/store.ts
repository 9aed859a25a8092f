import { openStore } from '../../storage/store';
import { useSubscription } from '../ui/observable';

export const store = openStore();

/** Renders the component again whenever anything stored changes. */
export function useStore(): void {
  useSubscription(store.subscribe, () => store.revision);
}

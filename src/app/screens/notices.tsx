import { X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../i18n';
import { storageWarning } from '../profile/storage-warning';
import { store } from '../profile/store';
import { Icon } from '../ui/icon';
import { useSubscription } from '../ui/observable';
import { toastText } from '../ui/toast';

export function Notices(): VNode {
  const warning = useSubscription(store.subscribe, storageWarning);
  const [dismissed, dismiss] = useState('');
  const toast = toastText.use();
  // A fault that comes back must be shown again.
  useLayoutEffect(() => dismiss(''), [warning]);
  return (
    <div class="notices" role="status">
      {warning && warning !== dismissed && (
        <p class="notice warning">
          {warning}
          <button
            class="button square bare"
            aria-label={t('dismiss')}
            onClick={() => dismiss(warning)}
          >
            <Icon of={X} />
          </button>
        </p>
      )}
      {toast && <p class="notice">{toast}</p>}
    </div>
  );
}

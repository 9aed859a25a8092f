import { Download, RefreshCw, Share } from 'lucide';
import type { VNode } from 'preact';
import { installOffer } from '../platform/install';
import { optional } from '../platform/optional';
import { acceptUpdate, workerStatus } from '../platform/update';
import { t } from '../../i18n';
import { Icon } from '../ui/icon';

export function InstallPrompt(): VNode | null {
  const offer = installOffer.use();
  if (!offer) return null;
  if (offer === 'steps') {
    return (
      <p class="prompt">
        <Icon of={Share} />
        <span>{t('install.steps')}</span>
      </p>
    );
  }
  const install = (): void => {
    // A prompt can be shown only once; the browser sends another if it is declined.
    installOffer.set(undefined);
    void optional(() => offer.prompt());
  };
  return (
    <p class="prompt">
      <span>{t('install.detail')}</span>
      <button class="button" onClick={install}>
        <Icon of={Download} />
        {t('install.button')}
      </button>
    </p>
  );
}

export function UpdatePrompt(): VNode | null {
  if (workerStatus.use() !== 'updateReady') return null;
  return (
    <p class="prompt" role="status">
      <span>{t('update.ready')}</span>
      <button class="button primary" onClick={acceptUpdate}>
        <Icon of={RefreshCw} />
        {t('update.button')}
      </button>
    </p>
  );
}

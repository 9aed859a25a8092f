import { Download, RefreshCw, Share } from 'lucide';
import type { VNode } from 'preact';
import { installOffer } from '../platform/install';
import { acceptUpdate, workerNews } from '../platform/update';
import { TEXT } from '../text';
import { Icon } from './icon';

export function InstallOffer(): VNode | null {
  const offer = installOffer.use();
  if (!offer) return null;
  if (offer === 'steps') {
    return (
      <p class="offer">
        <Icon of={Share} />
        <span>{TEXT.install.steps}</span>
      </p>
    );
  }
  const install = (): void => {
    // A prompt can be shown only once; the browser sends another if it is declined.
    installOffer.set(undefined);
    void offer.prompt();
  };
  return (
    <p class="offer">
      <span>{TEXT.install.detail}</span>
      <button class="button" onClick={install}>
        <Icon of={Download} />
        {TEXT.install.button}
      </button>
    </p>
  );
}

export function UpdateOffer(): VNode | null {
  if (workerNews.use() !== 'updateReady') return null;
  return (
    <p class="offer" role="status">
      <span>{TEXT.install.updateReady}</span>
      <button class="button primary" onClick={acceptUpdate}>
        <Icon of={RefreshCw} />
        {TEXT.install.update}
      </button>
    </p>
  );
}

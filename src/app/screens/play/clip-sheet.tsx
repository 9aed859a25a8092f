import { Download, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { isIosApp } from '../../platform/install';
import { download, shareFile } from '../../platform/share';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';

/** Asks for a tap: the system's share sheet needs a fresh one, and recording has taken too long. */
export function ClipSheet({ file, onClose }: { file: File; onClose(this: void): void }): VNode {
  function deliverAndClose(deliver: (file: File) => unknown): void {
    deliver(file);
    onClose();
  }
  return (
    <Dialog title={t('clip.ready')} onDismiss={onClose}>
      <div class="actions">
        <button class="button" onClick={onClose}>
          {t('cancel')}
        </button>
        {!isIosApp && (
          <button class="button" onClick={() => deliverAndClose(download)}>
            <Icon of={Download} /> {t('clip.download')}
          </button>
        )}
      </div>
      <button class="button primary" onClick={() => deliverAndClose(shareFile)} autofocus>
        <Icon of={Share2} /> {t('clip.share')}
      </button>
    </Dialog>
  );
}

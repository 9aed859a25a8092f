import { Link } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { findHash } from '../navigation/address';
import { go } from '../navigation/history';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';

function LinkDialog({ onDismiss }: { onDismiss(this: void): void }): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');

  function open(event: Event): void {
    event.preventDefault();
    const hash = findHash(text);
    if (hash) go(hash);
    else setProblem(t('openLink.none'));
  }
  return (
    <Dialog title={t('openLink.title')} detail={t('openLink.detail')} onDismiss={onDismiss}>
      <form onSubmit={open}>
        <label class="text-field">
          <small>{t('openLink.field')}</small>
          <input
            type="text"
            inputMode="url"
            dir="ltr"
            autocomplete="off"
            autocapitalize="off"
            autoCorrect="off"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="message" role="alert">
          {problem}
        </p>
        <div class="actions">
          <button type="button" class="button" onClick={onDismiss}>
            {t('cancel')}
          </button>
          <button class="button primary">{t('openLink.open')}</button>
        </div>
      </form>
    </Dialog>
  );
}

/** iOS opens every link in Safari, never in the installed app, so a link has to be pasted into it. */
export function OpenLinkButton({ isCompact }: { isCompact?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class={isCompact ? 'button square' : 'button'} onClick={() => setOpen(true)}>
        <Icon of={Link} />
        <span class={isCompact ? 'unseen' : undefined}>{t('openLink.title')}</span>
      </button>
      {isOpen && <LinkDialog onDismiss={() => setOpen(false)} />}
    </>
  );
}

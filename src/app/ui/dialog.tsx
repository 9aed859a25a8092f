import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { typefaceFor } from '../../engine/render/typeface';
import { t } from '../../i18n';
import { useTapGuard } from './use-tap-guard';

/** Longer than the gap in a double tap. */
const GUARD_MS = 500;

interface Props {
  title: string;
  detail?: string;
  class?: string;
  /** Asked for by Escape, Android's Back or a gamepad's east button. It may decline. */
  onDismiss(this: void): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Its `danger` buttons ignore the tap that opened it. */
export function Dialog({ title, detail, onDismiss, children, class: kind = '' }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const isGuarded = useTapGuard(GUARD_MS);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);

  function onClose(): void {
    // The browser has closed it already, and does not always ask first.
    dialog.current?.showModal();
    onDismiss();
  }
  return (
    <dialog
      ref={dialog}
      class={`sheet ${kind}`}
      aria-labelledby={id}
      aria-describedby={detail && `${id}-detail`}
      data-guarded={isGuarded || undefined}
      onClose={onClose}
    >
      <header>
        <h2 id={id} data-typeface={typefaceFor(title)}>
          {title}
        </h2>
        {detail && (
          <p id={`${id}-detail`} class="dim">
            {detail}
          </p>
        )}
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, 'children'> {
  /** What will follow from it. */
  consequence?: string;
  action: string;
  onConfirm(this: void): void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ consequence, action, onConfirm, ...dialog }: ConfirmProps): VNode {
  return (
    <Dialog {...dialog} class="confirm">
      {consequence && <p>{consequence}</p>}
      <div class="actions">
        <button class="button" onClick={dialog.onDismiss} autofocus>
          {t('cancel')}
        </button>
        <button class="button danger" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { TEXT } from '../text';
import { ThumbButton } from './thumb-button';

interface Props {
  title: string;
  detail?: string;
  /** By Escape, Android's Back or a gamepad's east button. */
  onDismiss(this: void): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, detail, onDismiss, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      aria-describedby={detail && `${id}-detail`}
      onClose={onDismiss}
    >
      <h2 id={id}>{title}</h2>
      {detail && (
        <p id={`${id}-detail`} class="dim">
          {detail}
        </p>
      )}
      {children}
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, 'children'> {
  action: string;
  onConfirm(this: void): void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ action, onConfirm, ...dialog }: ConfirmProps): VNode {
  return (
    <Dialog {...dialog}>
      <div class="actions">
        <ThumbButton class="button" onPress={dialog.onDismiss} autofocus>
          {TEXT.cancel}
        </ThumbButton>
        <ThumbButton class="button danger" onPress={onConfirm}>
          {action}
        </ThumbButton>
      </div>
    </Dialog>
  );
}

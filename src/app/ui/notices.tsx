import { X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { store } from '../store';
import { TEXT } from '../text';
import { Icon } from './icon';
import { ThumbButton } from './thumb-button';
import { useWatched, Watched } from './watched';

const TOAST_MS = 4000;

const toastText = new Watched('');
let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** A few words that go away by themselves. */
export function toast(text: string): void {
  toastText.set(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastText.set(''), TOAST_MS);
}

export function storageWarning(): string {
  if (store.health !== 'fine') return TEXT.storage[store.health];
  if (store.damagedCount > 0) return TEXT.storage.damaged(store.damagedCount);
  return store.newerCount > 0 ? TEXT.storage.newer(store.newerCount) : '';
}

export function Notices(): VNode {
  const warning = useWatched(store.subscribe, storageWarning);
  const [dismissed, dismiss] = useState('');
  const passing = toastText.use();
  // A fault that comes back is news again.
  useLayoutEffect(() => dismiss(''), [warning]);
  return (
    <div class="notices" role="status">
      {warning && warning !== dismissed && (
        <p class="notice warning">
          {warning}
          <ThumbButton
            class="button square bare"
            aria-label={TEXT.dismiss}
            onPress={() => dismiss(warning)}
          >
            <Icon of={X} />
          </ThumbButton>
        </p>
      )}
      {passing && <p class="notice">{passing}</p>}
    </div>
  );
}

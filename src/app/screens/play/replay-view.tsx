import { X } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../i18n';
import { ticksIn } from '../../../runtime/replay';
import { closeLayer, openLayer } from '../../navigation/history';
import { ReplayHost, type ReplayHostOptions } from '../../play/replay-host';
import { hasFarSeat } from '../../play/seats';
import { Icon } from '../../ui/icon';
import { accentStyle } from '../../ui/page';
import { useLifetime } from '../../ui/use-lifetime';
import { StageView } from './stage-view';

interface Props extends ReplayHostOptions {
  /** Follows its end, or its being stopped by the button, Back, Escape or leaving the app. */
  onClose(this: void): void;
}

/** A replay, on a stage of its own that covers the result. */
export function ReplayView({ onClose, onEnd, ...options }: Props): VNode {
  const { plan, scenes, clip } = options;
  const { mode } = plan;
  const root = useRef<HTMLDialogElement>(null);
  const title = t(clip ? 'replay.recording' : 'replay.title');

  useLifetime((signal) => {
    const dialog = root.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    openLayer(onClose);
    function end(): void {
      onEnd();
      closeLayer();
    }
    new ReplayHost({ ...options, onEnd: end }, dialog, signal).display.hud.chase(title);
    document.addEventListener('visibilitychange', closeLayer, { signal });
    signal.addEventListener('abort', () => queueMicrotask(() => opener?.focus()));
  });

  return (
    <dialog
      ref={root}
      class={mode.isFaceToFace ? 'play replay face-to-face' : 'play replay'}
      style={accentStyle(plan.game.listing.accent)}
      aria-label={title}
      data-phase="playing"
      data-two-ended={hasFarSeat(mode) || undefined}
      onClose={closeLayer}
    >
      <StageView plan={plan}>
        <button class="button" aria-label={t('replay.stop')} onClick={closeLayer} autofocus>
          <Icon of={X} /> {t('replay.stopShort')}
        </button>
      </StageView>
      {ticksIn(scenes) === 0 && <p class="words intro">{t('replay.onlyLastFrame')}</p>}
      <progress aria-label={title} />
    </dialog>
  );
}

import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { holdZoomOut } from '../../platform/zoom';
import type { Plan } from '../../play/plan';
import { RunHost } from '../../play/run-host';
import { isOutdated } from '../../play/saved-runs';
import { onNewDay } from '../../profile/daily';
import { store } from '../../profile/store';
import { useLifetime } from '../../ui/use-lifetime';
import { useRefresh } from '../../ui/use-refresh';

export interface RunProps {
  host: RunHost;
  /** Opens the link again: the mode's suspended run if it has one, else a new run. */
  replan(this: void): void;
}

function togglePause(event: KeyboardEvent, host: RunHost): void {
  const { phase } = host.run;
  if (event.code !== 'Escape' && event.code !== 'KeyP') return;
  // A second dialog is a question, which Escape answers by itself.
  if (event.ctrlKey || event.metaKey || document.querySelectorAll('dialog').length > 1) return;
  if (phase === 'over' || phase === 'failed') return;
  event.preventDefault();
  if (!event.repeat) host.dispatch(phase === 'paused' ? 'resume' : 'pause');
}

function replanWhenOutdated({ host, replan }: RunProps, signal: AbortSignal): void {
  const hadLoaded = store.hasLoaded;
  function check(): void {
    const { phase, state } = host.run;
    if (phase !== 'ready' && phase !== 'paused') return;
    // Storage that answers late brings the player's settings and open levels with it.
    const wasPlannedBeforeLoad = !hadLoaded && store.hasLoaded && state.tick === 0;
    if (wasPlannedBeforeLoad || isOutdated(host.plan, host.autosave.record)) replan();
  }
  signal.addEventListener('abort', store.subscribe(check));
  signal.addEventListener('abort', onNewDay(check));
}

/** Hosts a planned run in the element for as long as the component lives. */
export function useRunHost(
  plan: Plan,
  root: RefObject<HTMLElement | null>,
  replan: () => void,
): RunHost | 'unopenable' | undefined {
  const opened = useRef<RunHost | 'unopenable'>(undefined);
  const refresh = useRefresh();

  useLifetime((signal) => {
    const element = root.current as HTMLElement;
    try {
      const host = (opened.current = new RunHost(plan, element, refresh, signal));
      addEventListener('keydown', (event) => togglePause(event, host), { signal });
      replanWhenOutdated({ host, replan }, signal);
      holdZoomOut((isZoomed) => element.toggleAttribute('data-zoomed', isZoomed), signal);
    } catch (error) {
      console.error(error);
      opened.current = 'unopenable';
    }
    refresh();
  });
  return opened.current;
}

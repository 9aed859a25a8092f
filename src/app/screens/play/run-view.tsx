import { Pause } from 'lucide';
import type { VNode } from 'preact';
import { useReducer, useRef, useState } from 'preact/hooks';
import { isLive } from '../../run/phases';
import { isOutdated, type Plan } from '../../run/plan';
import { Session } from '../../run/session';
import { store } from '../../store';
import { TEXT } from '../../text';
import { Icon } from '../../ui/icon';
import { accentStyle } from '../../ui/page';
import { ThumbButton } from '../../ui/thumb-button';
import { useLifetime } from '../../ui/use-lifetime';
import { Hints } from './hints';
import { FailureDialog, PauseDialog } from './pause';
import { Result } from './result';

export interface RunProps {
  session: Session;
  /** Opens the link again: the mode's suspended run if it has one, else a new run. */
  reopen(this: void): void;
}

function Overlay(props: RunProps): VNode | null {
  switch (props.session.phase) {
    case 'ready':
      return <Hints session={props.session} />;
    case 'paused':
      return <PauseDialog {...props} />;
    case 'failed':
      return <FailureDialog plan={props.session.plan} reopen={props.reopen} />;
    case 'over':
      return <Result {...props} />;
    default:
      return null;
  }
}

function togglePause(event: KeyboardEvent, session: Session): void {
  if (event.code !== 'Escape' && event.code !== 'KeyP') return;
  // A second dialog is a question, which Escape answers by itself.
  if (event.ctrlKey || event.metaKey || document.querySelectorAll('dialog').length > 1) return;
  if (session.phase === 'over' || session.phase === 'failed') return;
  event.preventDefault();
  if (event.repeat) return;
  if (session.phase === 'paused') session.resume();
  else session.tell('pause');
}

/** The play screen's fixed parts. Preact renders on a change of phase; frames never come through it. */
export function RunView({ plan, reopen }: { plan: Plan; reopen(this: void): void }): VNode {
  const { game, mode } = plan;
  const root = useRef<HTMLElement>(null);
  const [isUnopenable, setUnopenable] = useState(false);
  const held = useRef<Session>(undefined);
  const [, refresh] = useReducer<number, void>((renders) => renders + 1, 0);

  useLifetime((signal) => {
    let opened: Session;
    try {
      opened = new Session(plan, root.current as HTMLElement, refresh, signal);
    } catch (error) {
      console.error(error);
      return setUnopenable(true);
    }
    held.current = opened;
    refresh();
    addEventListener('keydown', (event) => togglePause(event, opened), { signal });
    const unsubscribe = store.subscribe(() => {
      const isWaiting = opened.phase === 'ready' || opened.phase === 'paused';
      if (isWaiting && isOutdated(plan, opened.autosave.record)) reopen();
    });
    signal.addEventListener('abort', unsubscribe);
  });

  const session = held.current;
  const words = (side: string): VNode => (
    <div class={`words ${side}`} aria-hidden="true">
      <p class="banner">
        <b />
        <span />
      </p>
      <b class="count" />
    </div>
  );
  return (
    <main
      ref={root}
      class={mode.isFaceToFace ? 'play face-to-face' : 'play'}
      style={accentStyle(game.accent)}
      data-phase={session?.phase}
      data-live={(session && isLive(session.phase)) || undefined}
      onContextMenu={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
    >
      <h1 class="unseen">{`${game.name}: ${mode.name}`}</h1>
      <div class="surface" />
      <div class="stage">
        <div class="backdrop" data-game={game.id} data-mode={mode.id} />
        <canvas role="img" aria-label={TEXT.play.field(game.name)} />
        <div class="hud">
          <p class={mode.isFaceToFace ? 'unseen' : undefined}>
            <b class="hud-score" />
            <span class="hud-status" />
            <span class="hud-bonus" />
            <span class="hud-cue" aria-hidden="true" />
          </p>
          <span class="hud-lives" role="img" hidden />
          <ThumbButton
            class="button square"
            aria-label={TEXT.play.pause}
            data-pause
            onPress={() => session?.tell('pause')}
          >
            <Icon of={Pause} />
          </ThumbButton>
        </div>
        {words('near')}
        {mode.isFaceToFace && words('far')}
      </div>
      <p class="announcer unseen" aria-live="polite" />
      {isUnopenable && <FailureDialog plan={plan} reopen={reopen} />}
      {session && <Overlay session={session} reopen={reopen} />}
    </main>
  );
}

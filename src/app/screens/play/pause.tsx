import { CircleQuestionMark, Flag, House, Play } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../../router';
import { hashOf } from '../../routes';
import { endSuspended } from '../../run/plan';
import { store, useStore } from '../../store';
import { TEXT } from '../../text';
import { Confirm, Dialog } from '../../ui/dialog';
import { PreferenceFields, Slider, Switch } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { formatDate } from '../../ui/score-table';
import { ThumbButton } from '../../ui/thumb-button';
import type { RunProps } from './run-view';

const WORDS = TEXT.play;

/** Back leaves for home with the run saved; it never drops the player into live play. */
const goHome = (): void => go('#/');

/** Ends the run from its last save, without asking the game's own code for anything. */
function startAnew({ session, reopen }: RunProps): void {
  const saved = store.get('run', session.plan.record.id);
  if (saved?.suspended) endSuspended(saved);
  reopen();
}

export function PauseDialog(props: RunProps): VNode {
  useStore();
  const { session } = props;
  const { game, mode } = session.plan;
  const { state } = session;
  const { record } = session.autosave;
  const [isAsking, setAsking] = useState(false);
  const isContested = session.plan.isContested && state.tick === session.plan.record.ticks;
  const standing = TEXT.homeScreen.soFar(game.hud(state).status, state.score);
  const detail = `${record.day ? formatDate(record) : mode.name} · ${standing}`;

  return (
    <Dialog
      title={isContested ? WORDS.contestedTitle : WORDS.paused}
      detail={isContested ? `${detail}. ${WORDS.contestedDetail}` : detail}
      onDismiss={goHome}
    >
      {isContested ? (
        <ThumbButton class="button danger" onPress={() => startAnew(props)}>
          {TEXT.game.replace}
        </ThumbButton>
      ) : (
        <details>
          <summary>{WORDS.options}</summary>
          <div>
            <PreferenceFields game={game} />
            <Slider id="effectsVolume" />
            <Slider id="musicVolume" />
            <Switch id="leftHanded" />
          </div>
        </details>
      )}
      <div class="actions stacked">
        <a class="button" href="#/">
          <Icon of={House} /> {TEXT.home}
        </a>
        <a class="button" href={hashOf([game.id, 'guide'])}>
          <Icon of={CircleQuestionMark} /> {TEXT.guide.title}
        </a>
        {state.tick > 0 && !isContested && (
          <ThumbButton class="button" onPress={() => setAsking(true)}>
            <Icon of={Flag} /> {WORDS.endRun}
          </ThumbButton>
        )}
      </div>
      <ThumbButton class="button primary" onPress={() => session.resume()} autofocus>
        <Icon of={Play} /> {WORDS.resume}
      </ThumbButton>
      {isAsking && (
        <Confirm
          title={WORDS.endTitle}
          detail={TEXT.game.replaceDetail(standing)}
          action={WORDS.endRun}
          onDismiss={() => setAsking(false)}
          onConfirm={() => session.tell('finish')}
        />
      )}
    </Dialog>
  );
}

export function FailureDialog(props: RunProps): VNode {
  return (
    <Dialog title={WORDS.failedTitle} detail={WORDS.failedDetail} onDismiss={goHome}>
      <div class="actions">
        <a class="button" href="#/">
          {TEXT.home}
        </a>
        <ThumbButton class="button danger" onPress={() => startAnew(props)}>
          {TEXT.game.replace}
        </ThumbButton>
      </div>
      <ThumbButton class="button primary" onPress={props.reopen} autofocus>
        {WORDS.retry}
      </ThumbButton>
    </Dialog>
  );
}

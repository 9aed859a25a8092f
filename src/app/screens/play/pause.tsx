import { CircleQuestionMark, Flag, House, Play } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hashOf } from '../../routes';
import { endSuspended, type Plan } from '../../run/plan';
import { store, useStore } from '../../store';
import { TEXT } from '../../text';
import { Confirm, Dialog } from '../../ui/dialog';
import { PreferenceFields, Slider, Switch } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { storageWarning } from '../../ui/notices';
import { formatDate } from '../../ui/score-table';
import { ThumbButton } from '../../ui/thumb-button';
import type { RunProps } from './run-view';

const WORDS = TEXT.play;

/** Back leaves for home with the run saved; it never drops the player into live play. */
const goHome = (): void => location.replace('#/');

/** Ends the run from its last save, without asking the game's own code for anything. */
function startAnew(plan: Plan, reopen: () => void): void {
  const saved = store.get('run', plan.record.id);
  if (saved?.suspended) endSuspended(saved);
  reopen();
}

export function PauseDialog({ session, reopen }: RunProps): VNode {
  useStore();
  const { game, mode } = session.plan;
  const { state } = session;
  const { record } = session.autosave;
  const [isAsking, setAsking] = useState(false);
  const isContested = session.plan.isContested && state.tick === session.plan.record.ticks;
  const { frame, screen } = session.driver.stage.painter.camera;
  const isCramped = frame.width > frame.height !== screen.width > screen.height;
  const standing = TEXT.homeScreen.soFar(game.hud(state).status, state.score);
  const detail = `${record.day ? formatDate(record) : mode.name} · ${standing}`;

  return (
    <Dialog
      title={isContested ? WORDS.contestedTitle : WORDS.paused}
      detail={isContested ? `${detail}. ${WORDS.contestedDetail}` : detail}
      onDismiss={goHome}
    >
      {/* The usual notice lies behind a dialog, out of a screen reader's reach. */}
      <p class="message" role="status">
        {storageWarning() || (isCramped && WORDS.turnBack)}
      </p>
      {isContested ? (
        <ThumbButton class="button danger" onPress={() => startAnew(session.plan, reopen)}>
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

export function FailureDialog({ plan, reopen }: { plan: Plan; reopen(this: void): void }): VNode {
  return (
    <Dialog title={WORDS.failedTitle} detail={WORDS.failedDetail} onDismiss={goHome}>
      <div class="actions">
        <a class="button" href="#/">
          {TEXT.home}
        </a>
        <ThumbButton class="button danger" onPress={() => startAnew(plan, reopen)}>
          {TEXT.game.replace}
        </ThumbButton>
      </div>
      <ThumbButton class="button primary" onPress={reopen} autofocus>
        {WORDS.retry}
      </ThumbButton>
    </Dialog>
  );
}

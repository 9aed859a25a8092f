import { CircleQuestionMark, Flag, House, Play } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { LevelButton } from '../../editor/level-button';
import { hashOf, HOME } from '../../navigation/address';
import { go, goUp, rewriteAddress } from '../../navigation/history';
import type { RunHost } from '../../play/run-host';
import { endSuspended } from '../../play/saved-runs';
import { inlineLevelTitle } from '../../profile/level-name';
import { medalFor, targetsOf } from '../../profile/medals';
import { storageWarning } from '../../profile/storage-warning';
import { useStore } from '../../profile/store';
import { describeEnding, describeProgress } from '../../profile/suspended';
import { ItemList } from '../../ui/badge';
import { Confirm, Dialog } from '../../ui/dialog';
import { joinFacts } from '../../ui/facts';
import { Icon } from '../../ui/icon';
import { useLifetime } from '../../ui/use-lifetime';
import { TargetList } from '../rewards';
import { PreferenceFields, Switch, VolumeSliders } from '../setting-fields';
import { describeChallenge } from './run-notes';
import type { RunProps } from './use-run-host';

/**
 * Back leaves with the run saved, and never drops the player into live play. But Android's Back
 * gesture comes twice, as a cancelled touch and then a close request, and is only one Back.
 */
function useBack(host: RunHost): () => void {
  const isGestureUnderWay = useRef(host.lastInterruption === 'touchCancel');
  useLifetime((signal) => {
    for (const type of ['pointerdown', 'keydown', 'visibilitychange']) {
      addEventListener(type, () => (isGestureUnderWay.current = false), { signal, capture: true });
    }
  });
  return () => {
    if (isGestureUnderWay.current) isGestureUnderWay.current = false;
    else if (host.plan.request.triedLevelId) goUp(HOME);
    else go(HOME);
  };
}

/** A link has asked for another run than the suspended one, which the player may end to follow it. */
function Conflict({ host, replan }: RunProps): VNode {
  const { mode, request, record } = host.plan;
  const challenge = request.challenge;
  function startLinked(): void {
    endSuspended(record.id);
    replan();
  }
  return (
    <>
      {challenge && <p>{t('play.conflictChallenge', { score: challenge.score })}</p>}
      <button class="button danger" onClick={startLinked}>
        {t('game.replace')}
      </button>
      <small>{describeEnding(mode, record)}</small>
    </>
  );
}

function Options({ host }: { host: RunHost }): VNode {
  return (
    <details>
      <summary>{t('play.options')}</summary>
      <div>
        <PreferenceFields listing={host.plan.game.listing} mode={host.plan.mode} />
        <VolumeSliders />
        <Switch id="leftHanded" />
      </div>
    </details>
  );
}

export function PauseDialog({ host, replan }: RunProps): VNode {
  useStore();
  const { plan } = host;
  const { game, mode } = plan;
  const { state } = host.run;
  const { record } = host.autosave;
  const [isAsking, setAsking] = useState(false);
  const onBack = useBack(host);
  const hasConflict = plan.conflictsWithSave && record === plan.record;
  const targets = targetsOf(game, mode, record.seed);
  const progress = describeProgress(game.presentation.hud(state).status, {
    ...record,
    isSlow: plan.isSlow,
  });
  // To resume is to turn the link down, so a reload must not ask about it again.
  function forgetLinkIfResumed(): void {
    const isResumed = hasConflict && host.run.phase === 'counting';
    if (isResumed) rewriteAddress(hashOf([record.game, record.mode]));
  }
  useLifetime((signal) => signal.addEventListener('abort', forgetLinkIfResumed));

  return (
    <Dialog
      class="pause"
      title={t(hasConflict ? 'play.conflictTitle' : 'play.paused')}
      detail={joinFacts(
        record.levelName ? inlineLevelTitle(record.levelName) : mode.name(),
        progress,
        describeChallenge(record.challenge, mode),
      )}
      onDismiss={onBack}
    >
      <div class="sheet-body">
        {/* The usual notice lies behind a dialog, out of a screen reader's reach. */}
        <p class="message" role="status">
          {storageWarning() || (host.display.isFieldCramped && t('play.turnBack'))}
        </p>
        {targets && <TargetList targets={targets} medal={medalFor(state.score, targets)} />}
        {hasConflict ? <Conflict host={host} replan={replan} /> : <Options host={host} />}
        {!hasConflict && <LevelButton plan={plan} />}
        {!hasConflict && <ItemList items={game.presentation.upgrades?.held(state) ?? []} />}
      </div>
      <div class="actions stacked">
        <a class="button" href={HOME}>
          <Icon of={House} /> {t('home')}
        </a>
        {/* A run that is not stored would not be there to come back to. */}
        {plan.isStored && (
          <a class="button" href={hashOf([record.game, 'guide'])}>
            <Icon of={CircleQuestionMark} /> {t('guide.title')}
          </a>
        )}
        {state.tick > 0 && !hasConflict && (
          <button class="button" onClick={() => setAsking(true)}>
            <Icon of={Flag} /> {t('play.endRun')}
          </button>
        )}
      </div>
      <button class="button primary" onClick={() => host.dispatch('resume')} autofocus>
        <Icon of={Play} /> {t('play.resume')}
      </button>
      {isAsking && (
        <Confirm
          title={t('play.endTitle')}
          detail={progress}
          consequence={plan.isStored ? describeEnding(mode, record) : undefined}
          action={t('play.endRun')}
          onDismiss={() => setAsking(false)}
          onConfirm={() => host.dispatch('finish')}
        />
      )}
    </Dialog>
  );
}

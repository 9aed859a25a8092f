import { Pause, VolumeX } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../i18n';
import { isLive } from '../../../runtime/phases';
import { LevelButton } from '../../editor/level-button';
import { speaker } from '../../platform/sound';
import type { Plan } from '../../play/plan';
import { hasFarSeat } from '../../play/seats';
import { Icon } from '../../ui/icon';
import { useSubscription } from '../../ui/observable';
import { accentStyle } from '../../ui/page';
import { FailureDialog } from './failure';
import { Hints } from './hints';
import { OfferView } from './offer';
import { PauseDialog } from './pause';
import { Result } from './result';
import { runTitle } from './run-notes';
import { StageView } from './stage-view';
import { useRunHost, type RunProps } from './use-run-host';

const onSoundChange = (listener: () => void): (() => void) => speaker.subscribe(listener);

function Overlay(props: RunProps): VNode | null {
  switch (props.host.run.phase) {
    case 'ready':
      return <Hints host={props.host} />;
    case 'playing': {
      const { offer } = props.host.run.state;
      const isAsked = offer && !props.host.plan.request.isBot;
      return isAsked ? <OfferView key={offer} host={props.host} offer={offer} /> : null;
    }
    case 'paused':
      return <PauseDialog {...props} />;
    case 'failed':
      return <FailureDialog plan={props.host.plan} replan={props.replan} />;
    case 'over':
      return <Result host={props.host} />;
    default:
      return null;
  }
}

function HudButtons({ plan, onPause }: { plan: Plan; onPause(this: void): void }): VNode {
  const needsTap = useSubscription(onSoundChange, () => speaker.needsTap);
  return (
    <>
      {/* iOS allows sound only after a tap, and a game may be played with drags alone. */}
      {needsTap && (
        <button class="button square" aria-label={t('play.tapForSound')}>
          <Icon of={VolumeX} />
        </button>
      )}
      {plan.request.triedLevelId && <LevelButton plan={plan} isCompact />}
      <button class="button square" aria-label={t('play.pause')} data-pause onClick={onPause}>
        <Icon of={Pause} />
      </button>
    </>
  );
}

/** The play screen's fixed parts. Preact renders on a change of phase; frames never come through it. */
export function RunView({ plan, replan }: { plan: Plan; replan(this: void): void }): VNode {
  const { listing } = plan.game;
  const { mode } = plan;
  const root = useRef<HTMLElement>(null);
  const opened = useRunHost(plan, root, replan);
  const host = opened === 'unopenable' ? undefined : opened;
  return (
    <main
      ref={root}
      class={mode.isFaceToFace ? 'play face-to-face' : 'play'}
      style={accentStyle(listing.accent)}
      data-two-ended={hasFarSeat(mode) || undefined}
      data-phase={host?.run.phase}
      data-live={(host && isLive(host.run.phase) && !host.run.isWaitingForChoice) || undefined}
      onContextMenu={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
    >
      <h1 class="unseen">{runTitle(plan.game, mode)}</h1>
      <div class="surface" />
      <StageView plan={plan}>
        <HudButtons plan={plan} onPause={() => host?.dispatch('pause')} />
      </StageView>
      {opened === 'unopenable' && <FailureDialog plan={plan} replan={replan} />}
      {host && <Overlay host={host} replan={replan} />}
    </main>
  );
}

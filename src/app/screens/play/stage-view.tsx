import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import type { Plan } from '../../play/plan';
import { hasFarSeat } from '../../play/seats';

/** Where a banner and the count-in appear, for the player at one end. */
function Words({ side }: { side: 'near' | 'far' }): VNode {
  return (
    <div class={`words ${side}`} aria-hidden="true">
      <p class="banner">
        <b />
        <span />
      </p>
      <b class="count" />
    </div>
  );
}

/** The canvases and empty elements that a `Display` fills. The children are the HUD's buttons. */
export function StageView({ plan, children }: { plan: Plan; children: ComponentChildren }): VNode {
  const { listing } = plan.game;
  const { mode } = plan;
  return (
    <>
      <div class="stage">
        <canvas class="scenery" aria-hidden="true" />
        <div class="deck" data-shaded={plan.game.presentation.staging.shadesInsets || undefined} />
        {!mode.isFaceToFace && <div class="hud-strip" />}
        <canvas role="img" aria-label={t('play.field', { game: listing.name })} />
        <div class="hud">
          <p class={mode.isFaceToFace ? 'unseen' : 'hud-words'}>
            <span class="hud-standing">
              <b class="hud-score" />
              <span class="hud-chase" />
            </span>
            <span class="hud-status" />
            <span class="hud-bonus" />
            <span class="hud-cue" aria-hidden="true" />
          </p>
          {plan.isSlow && <small class="hud-tag">{t('play.slow')}</small>}
          <span class="hud-lives" role="img" hidden />
          {children}
        </div>
        <div class="hud-meter" hidden />
        <Words side="near" />
        {hasFarSeat(mode) && <Words side="far" />}
      </div>
      <p class="announcer unseen" aria-live="polite" />
    </>
  );
}

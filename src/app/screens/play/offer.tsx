import { Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FINISH, OVERTIME, type Offer } from '../../../contract/offers';
import type { OfferSheet } from '../../../contract/presentation';
import { pressedDigit } from '../../../engine/input/keys';
import { t } from '../../../i18n';
import type { RunHost } from '../../play/run-host';
import { BadgeIcon } from '../../ui/badge';
import { Icon } from '../../ui/icon';
import { LadderStrip } from '../../ui/ladder';
import { accentStyle } from '../../ui/page';
import { Picture } from '../../ui/picture';
import { useLifetime } from '../../ui/use-lifetime';
import { useTapGuard } from '../../ui/use-tap-guard';

/** It opens under thumbs that are still playing. */
const GUARD_MS = 450;
const PICKER_SIZE = { width: 64, height: 64 };

function describe({ plan, run }: RunHost, offer: Offer): OfferSheet | undefined {
  const { presentation } = plan.game;
  if (offer.kind !== OVERTIME) return presentation.upgrades?.describeOffer(run.state, offer);
  return {
    title: presentation.outcome(run.state).title,
    detail: t('overtime.won', { score: run.state.score }),
    cards: ([FINISH, OVERTIME] as const).map((id) => ({
      id,
      name: t(`overtime.${id}.name`),
      description: t(`overtime.${id}.description`),
    })),
  };
}

/** One of a few, with no clock on reading. The number keys pick too. */
export function OfferView({ host, offer }: { host: RunHost; offer: Offer }): VNode {
  const root = useRef<HTMLElement>(null);
  const isGuarded = useTapGuard(GUARD_MS);
  const { title, detail, rungsBeaten, picker, cards = [] } = describe(host, offer) ?? {};
  const ladder = host.plan.game.career.ladder;
  const isFarSeat = host.input.hints.some(
    ({ seat, isFlipped }) => isFlipped && seat === offer.seat,
  );

  useLayoutEffect(() => {
    // While play goes on, Space belongs to the game, and must not press a card.
    if (!isGuarded && !offer.keepsPlaying) root.current?.querySelector('button')?.focus();
  }, [isGuarded]);
  useLifetime((signal) => {
    function pickByNumber(event: KeyboardEvent): void {
      const card = cards.find((_, index) => index + 1 === pressedDigit(event));
      if (card) host.choose(card.id);
    }
    addEventListener('keydown', pickByNumber, { signal });
  });

  return (
    <section
      ref={root}
      class="offer-sheet"
      style={accentStyle(picker?.color)}
      role="dialog"
      aria-labelledby="offer-title"
      data-guarded={isGuarded || undefined}
      data-flipped={isFarSeat || undefined}
      data-in-play={offer.keepsPlaying || undefined}
      data-picker={picker ? '' : undefined}
      data-win={offer.kind === OVERTIME || undefined}
    >
      <header id="offer-title">
        {offer.kind === OVERTIME && <Icon of={Trophy} />}
        <h2>
          {picker && <Picture size={PICKER_SIZE} draw={picker.draw} />}
          {title}
        </h2>
        {detail && <p class="dim">{detail}</p>}
      </header>
      {ladder && rungsBeaten !== undefined && <LadderStrip ladder={ladder} beaten={rungsBeaten} />}
      <div class="offer-cards">
        {cards.map(({ id, name, description, drawback, note, badge, isMinor }) => (
          <button
            key={id}
            class={isMinor ? 'button minor' : 'button'}
            onClick={() => host.choose(id)}
          >
            {badge && <BadgeIcon badge={badge} />}
            <span>
              <b>{name}</b>
              {description && <small>{description}</small>}
              {drawback && <small class="drawback">{drawback}</small>}
              {note && <small class="reward">{note}</small>}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

import { drawBadge, type Badge } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { drawTextBlock, fitText, type TextBlock } from '../../../engine/render/text';
import { lerp } from '../../../engine/sim/math';
import { centreX } from '../rules/court';
import { laneOfPaddle } from '../rules/progress';
import type { State } from '../rules/state';
import { LEVEL, PADDLE } from '../rules/tuning';
import { t } from '../text/index';
import { PERK_BADGES } from './badges';

const CARD = { maxWidth: 170, height: 132, gap: 10, padding: 5 };
const HEADING_MARGIN = 16;

interface Card {
  x: number;
  badge: Badge;
  name: TextBlock;
  description: TextBlock;
}

/** The perk cards that fall after a level of endless. One is made for each offer, to measure its words once. */
export class OffersView {
  private readonly heading: TextBlock;
  private readonly cardWidth: number;
  private readonly cards: Card[];

  constructor(
    private readonly painter: Painter,
    { court, offers, perks }: State,
  ) {
    const laneWidth = court.width / offers.length;
    this.heading = fitText(painter, t('banner.catchPerk'), 26, court.width - HEADING_MARGIN * 2);
    this.cardWidth = Math.min(laneWidth - CARD.gap, CARD.maxWidth);
    const textWidth = this.cardWidth - CARD.padding * 2;
    this.cards = offers.map((id, lane) => {
      const name = t('perk.ranked', { name: t(`perk.${id}.name`), rank: perks[id] + 1 });
      return {
        x: court.left + (lane + 0.5) * laneWidth,
        badge: PERK_BADGES[id],
        name: fitText(painter, name, 19, textWidth),
        description: fitText(painter, t(`perk.${id}.description`), 15.5, textWidth, 2),
      };
    });
  }

  draw(state: State, alpha: number): void {
    const { painter, cardWidth } = this;
    const { court } = state;
    const progress = (state.phaseTicks + alpha) / LEVEL.choosingTicks;
    const landedTop = court.paddleY - PADDLE.halfHeight - CARD.height;
    // Squared, so that the cards fall slowly at first, while they are read.
    const top = lerp(court.top + 62, landedTop, progress * progress);
    const opacity = Math.min(1, progress * 20);
    painter.fillWith('ink');
    drawTextBlock(painter, this.heading, { x: centreX(court), y: court.top + 32 });
    for (const [lane, card] of this.cards.entries()) {
      const isChosen = lane === laneOfPaddle(state);
      if (isChosen) {
        painter.fillWith(card.badge.color, 0.1);
        painter.context.fillRect(card.x - cardWidth / 2, top + 20, cardWidth, court.paddleY - top);
      }
      this.drawCard(card, top, isChosen, opacity);
    }
  }

  private drawCard(
    { x, badge, name, description }: Card,
    top: number,
    isChosen: boolean,
    opacity: number,
  ): void {
    const { painter, cardWidth } = this;
    const { context } = painter;
    context.beginPath();
    context.roundRect(x - cardWidth / 2, top, cardWidth, CARD.height, 14);
    painter.fillWith('card', opacity);
    context.fill();
    painter.strokeWith(isChosen ? badge.color : 'steel', isChosen ? 3.5 : 1, opacity);
    context.stroke();
    drawBadge(painter, badge, x, top + 31, opacity * (isChosen ? 1.3 : 1.1));
    painter.fillWith('ink', opacity);
    drawTextBlock(painter, name, { x, y: top + 70 });
    painter.fillWith('dim', opacity);
    drawTextBlock(painter, description, { x, y: top + 103.5 });
  }
}

import type { Painter } from '../../../engine/render/painter';
import { isCharged } from '../rules/smash';
import type { Seat, State } from '../rules/state';
import { t } from '../text';
import { Caption } from '../view/zone';

/** Tells a person how to fire a smash while they hold one, in terms of the device that they last used. */
export class SmashPrompt {
  usesKeys = false;
  private readonly caption: Caption;

  constructor(
    private readonly seat: Seat,
    private readonly keyName: string,
  ) {
    this.caption = new Caption(seat, {
      upright: { depth: 0.68, y: 200, width: 156, lines: 1 },
      sideways: { depth: 0.55, y: 124, lines: 4 },
      size: 15,
    });
  }

  draw(painter: Painter, state: State): void {
    if (!isCharged(state.paddles[this.seat]) || state.phase === 'break') return;
    const words = this.usesKeys ? t('prompt.keys', { key: this.keyName }) : t('prompt.flick');
    this.caption.draw(painter, state, words, 'gold');
  }
}

import type { Hint } from '../../../contract/controls';
import type { Thumbstick } from '../../../engine/input/thumbstick';
import type { Scheme } from '../schemes';
import { t } from '../text';
import type { TouchLayout } from './layout';

function hintAt({ home }: Thumbstick, touch: string, keys: string): Hint {
  return { at: home, gesture: 'stick', touch, keys };
}

export function soloHints({ move, action }: TouchLayout, scheme: Scheme): Hint[] {
  if (!action) return [hintAt(move, t('hint.thumb.touch'), t('hint.thumb.keys'))];
  const isTwin = scheme === 'twin';
  return [
    hintAt(move, t(isTwin ? 'hint.fly.touch' : 'hint.steer.touch'), t('hint.fly.keys')),
    hintAt(action, t(isTwin ? 'hint.aim.touch' : 'hint.fire.touch'), t('hint.fire.keys')),
  ];
}

/** On an upright screen the second player sits at the far end, and reads upside down. */
export function coopHint({ move, isFlipped }: TouchLayout): Hint {
  const { seat } = move;
  const player = seat === 0 ? 'firstSeat' : 'secondSeat';
  return {
    ...hintAt(move, t(`hint.${player}.touch`), t(`hint.${player}.keys`)),
    seat,
    isFlipped,
  };
}

import { Check } from 'lucide';
import type { VNode } from 'preact';
import type { Ladder, Rung } from '../../contract/career';
import { t } from '../../i18n';
import { Icon } from './icon';
import { Picture } from './picture';

const FACE_SIZE = { width: 64, height: 64 };

interface FaceProps {
  rung: Rung;
  /** From 0. */
  index: number;
  /** How many rungs have been won. */
  beaten: number;
}

export function RungFace({ rung: { name, draw }, index, beaten }: FaceProps): VNode {
  const standing = index < beaten ? 'beaten' : index === beaten ? 'next' : 'later';
  const label = standing === 'later' ? name() : t(`ladder.${standing}`, { rival: name() });
  return (
    <span class="rung" data-standing={standing} role="img" aria-label={label}>
      <Picture size={FACE_SIZE} draw={(painter) => draw(painter, standing === 'beaten')} />
      {standing === 'beaten' && <Icon of={Check} />}
      {standing === 'next' && <b>{t('ladder.nextMark')}</b>}
      <small>{name()}</small>
    </span>
  );
}

/** The whole ladder in one row, for a sheet between matches. */
export function LadderStrip({ ladder, beaten }: { ladder: Ladder; beaten: number }): VNode {
  return (
    <div class="ladder-strip" role="group" aria-label={t('ladder.title')}>
      {ladder.rungs.map((rung, index) => (
        <RungFace rung={rung} index={index} beaten={beaten} />
      ))}
    </div>
  );
}

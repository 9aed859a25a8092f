import type { VNode } from 'preact';
import { DIFFICULTY_OPTION } from '../../../contract/builders';
import { t } from '../../../i18n';
import type { RunRecord } from '../../../storage/records';
import { replace } from '../../navigation/history';
import { requestHash } from '../../navigation/run-request';
import type { Plan } from '../../play/plan';
import { relaxedRequest } from '../../play/play-again';
import { saveChoice } from '../../profile/settings';
import { store } from '../../profile/store';

/** On the result of a loss: an easier game, for a player who is struggling. */
export function RelaxedOffer({ plan, record }: { plan: Plan; record: RunRecord }): VNode | null {
  const request = relaxedRequest(plan, record, store.runsOf(record.game));
  if (!request) return null;
  const accept = (): void => {
    saveChoice('relaxed', DIFFICULTY_OPTION, plan.game.listing, plan.mode);
    replace(requestHash(record.game, record.mode, request));
  };
  return (
    <button class="button" onClick={accept}>
      {t('result.tryRelaxed')}
    </button>
  );
}

import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { HOME } from '../../navigation/address';
import { go } from '../../navigation/history';
import type { Plan } from '../../play/plan';
import { endSuspended } from '../../play/saved-runs';
import { Dialog } from '../../ui/dialog';

export function FailureDialog({ plan, replan }: { plan: Plan; replan(this: void): void }): VNode {
  // The failed run ends with its last saved score, as the game's own code may throw again.
  function startAnew(): void {
    endSuspended(plan.record.id);
    replan();
  }
  return (
    <Dialog
      title={t('play.failedTitle')}
      detail={t('play.failedDetail')}
      onDismiss={() => go(HOME)}
    >
      <div class="actions">
        <a class="button" href={HOME}>
          {t('home')}
        </a>
        <button class="button danger" onClick={startAnew}>
          {t('game.replace')}
        </button>
      </div>
      <button class="button primary" onClick={replan} autofocus>
        {t('play.retry')}
      </button>
    </Dialog>
  );
}

// Goals, the rank and medal targets, as several screens show them.
import { Check } from 'lucide';
import type { VNode } from 'preact';
import type { Goal } from '../../contract/career';
import type { Targets } from '../../contract/daily';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { medalId } from '../profile/medals';
import type { Standing } from '../profile/rank';
import { unlocksBetween } from '../profile/standing';
import { Icon } from '../ui/icon';
import { Medal, ProgressBar } from '../ui/medal';

export function GoalList({
  goals,
  runs,
}: {
  goals: readonly Goal[];
  runs: readonly RunRecord[];
}): VNode | null {
  if (goals.length === 0) return null;
  return (
    <ul class="goals" aria-label={t('goals.title')}>
      {goals.map(({ stat, over, goal, description }) => {
        const value = measure(runs, stat, over);
        return (
          <li key={`${stat} ${goal}`} data-reached={value >= goal || undefined}>
            <span>{description()}</span>
            {value >= goal ? (
              <b class="reward">
                <Icon of={Check} /> {t('goals.reached')}
              </b>
            ) : (
              <small>{t('scores.progress', { count: value, total: goal })}</small>
            )}
            <ProgressBar share={value / goal} />
          </li>
        );
      })}
    </ul>
  );
}

interface RankBarProps {
  standing: Standing;
  /** Points that were just won. The bar grows by them. */
  gained?: number;
  /** Of the next rank's unlocks, this game's is the one that is named. */
  gameId?: string;
}

/** The rank, how far it is to the next, and what that opens. */
export function RankBar({ standing, gained = 0, gameId }: RankBarProps): VNode {
  const { rank, points, fromPoints, toPoints } = standing;
  const unlocks = unlocksBetween(rank, rank + 1);
  const next = unlocks.find((unlock) => gameId && unlock.gameId === gameId) ?? unlocks[0];
  const shareAt = (at: number): number =>
    toPoints ? Math.max(0, at - fromPoints) / (toPoints - fromPoints) : 1;
  return (
    <div class="rank-bar" style={{ '--share-before': shareAt(points - gained) }}>
      <b>
        {t('rank.name', { rank })}{' '}
        {gained > 0 && <span class="reward">{t('rank.gained', { points: gained })}</span>}
      </b>
      <small>{toPoints ? next && t('rank.next', { unlock: next.name() }) : t('rank.top')}</small>
      <ProgressBar share={shareAt(points)} />
    </div>
  );
}

/** `medal` is the best won so far; the targets above it are dimmed. */
export function TargetList({ targets, medal = 3 }: { targets: Targets; medal?: number }): VNode {
  return (
    <span class="targets">
      {targets.map((target, index) => (
        <span key={index} data-missed={index >= medal || undefined}>
          <Medal medal={index + 1} label={t(`medal.${medalId(index + 1)}.name`)} />
          {formatNumber(target)}
        </span>
      ))}
    </span>
  );
}

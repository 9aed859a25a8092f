import { Check, Flame, Pause, Snail } from 'lucide';
import type { VNode } from 'preact';
import type { Listing, Mode } from '../../contract/listing';
import { LISTINGS } from '../../games';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { bestOfDay } from '../../storage/career';
import { streak } from '../../storage/days';
import type { RunRecord } from '../../storage/records';
import { requestHash } from '../navigation/run-request';
import { store } from '../profile/store';
import { Icon } from '../ui/icon';
import { accentStyle } from '../ui/page';

interface Challenge {
  listing: Listing;
  mode: Mode;
  day: string;
  /** The day's runs of it. */
  runs: RunRecord[];
}

function ChallengeLink({ listing, mode, day, runs }: Challenge): VNode {
  const best = bestOfDay(runs, day);
  const played = best?.isSlow ? 'slow' : 'finished';
  const standing = best ? played : runs.length > 0 ? 'paused' : 'new';
  return (
    <a
      class="button tinted"
      style={accentStyle(listing.accent)}
      href={requestHash(listing.id, mode.id, { options: {}, isToday: true })}
      aria-label={t(`daily.link.${standing}`, { game: listing.name, score: best?.score ?? 0 })}
    >
      {listing.name}
      {best && (
        <small>
          <Icon of={best.isSlow ? Snail : Check} />
          {best.isSlow ? t('daily.slowScore', { score: best.score }) : formatNumber(best.score)}
        </small>
      )}
      {standing === 'paused' && (
        <small>
          <Icon of={Pause} />
          {t('play.paused')}
        </small>
      )}
    </a>
  );
}

/** A challenge counts as played, here and for the streak, from the moment that it is begun. */
export function DailyCard({ day }: { day: string }): VNode {
  const challenges = LISTINGS.flatMap((listing) => {
    const runs = store.runsOf(listing.id).filter((run) => run.day === day);
    return listing.modes
      .filter((mode) => mode.isDaily)
      .map((mode) => ({ listing, mode, day, runs }));
  });
  const played = challenges.filter(({ runs }) => runs.length > 0).length;
  const days = streak(store.all('run'), day);
  return (
    <section class="challenges">
      <div>
        <h2>{t('daily.title')}</h2>
        <small>{t('daily.played', { count: played, total: challenges.length })}</small>
      </div>
      {days > 0 && (
        <b class="streak">
          <Icon of={Flame} />
          {t('daily.streak', { days })}
        </b>
      )}
      <div class="actions">
        {challenges.map((challenge) => (
          <ChallengeLink key={challenge.listing.id} {...challenge} />
        ))}
      </div>
    </section>
  );
}

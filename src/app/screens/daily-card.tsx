import { ChevronRight, Flame, Pause } from 'lucide';
import type { VNode } from 'preact';
import type { Game } from '../../contract/game';
import { LISTINGS } from '../../games';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { streak } from '../../storage/days';
import { DAILY } from '../navigation/address';
import { dailySeed } from '../profile/daily';
import { challengesOf, type DailyChallenge } from '../profile/day-summary';
import { medalId } from '../profile/medals';
import { store } from '../profile/store';
import { joinFacts } from '../ui/facts';
import { Icon } from '../ui/icon';
import { Medal } from '../ui/medal';
import { accentStyle } from '../ui/page';

function ChallengeLink({ challenge, game }: { challenge: DailyChallenge; game?: Game }): VNode {
  const { listing, day, hash, medal, best, isPlayed } = challenge;
  const twist = game?.career.daily?.twist(dailySeed(day)).name;
  const ending = best?.isSlow ? 'slow' : 'finished';
  const standing = best ? ending : isPlayed ? 'paused' : 'new';
  const label = t(`daily.link.${standing}`, { game: listing.name, score: best?.score ?? 0 });
  return (
    <a
      class="button tinted"
      style={accentStyle(listing.accent)}
      href={hash}
      aria-label={joinFacts(label, best ? t(`medal.${medalId(medal)}.name`) : twist)}
    >
      {listing.name}
      <small>
        {best && <Medal medal={medal} />}
        {best &&
          (best.isSlow ? t('daily.slowScore', { score: best.score }) : formatNumber(best.score))}
        {standing === 'paused' && <Icon of={Pause} />}
        {standing === 'paused' && t('play.paused')}
        {standing === 'new' && twist}
      </small>
    </a>
  );
}

export function Streak({ today }: { today: string }): VNode | null {
  const days = streak(store.all('run'), today);
  if (days === 0) return null;
  return (
    <b class="streak">
      <Icon of={Flame} />
      {t('daily.streak', { days })}
    </b>
  );
}

export function DailyCard({
  day,
  games,
}: {
  day: string;
  games: ReadonlyMap<string, Game>;
}): VNode {
  const challenges = challengesOf(LISTINGS, day, (id) => store.runsOf(id));
  const played = challenges.filter(({ isPlayed }) => isPlayed).length;
  return (
    <section class="challenges">
      <a href={DAILY}>
        <h2>
          {t('daily.title')}
          <Icon of={ChevronRight} isDirectional />
        </h2>
        <small>{t('daily.played', { count: played, total: challenges.length })}</small>
      </a>
      <Streak today={day} />
      <div class="actions">
        {challenges.map((challenge) => (
          <ChallengeLink
            key={challenge.listing.id}
            challenge={challenge}
            game={games.get(challenge.listing.id)}
          />
        ))}
      </div>
    </section>
  );
}

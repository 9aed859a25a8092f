import { RotateCcw, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../contract/game';
import { LISTINGS } from '../../../games';
import { t } from '../../../i18n';
import { formatDay, formatNumber } from '../../../i18n/format';
import { streak } from '../../../storage/days';
import { DAILY, dailyHash, HOME, RANK } from '../../navigation/address';
import { rewriteAddress } from '../../navigation/history';
import { shareText } from '../../platform/share';
import { dailySeed, isPlayableDay, onNewDay, today } from '../../profile/daily';
import { challengesOf, dayText, dayTitle, type DailyChallenge } from '../../profile/day-summary';
import { medalId } from '../../profile/medals';
import { currentStanding } from '../../profile/standing';
import { store, useStore } from '../../profile/store';
import { joinFacts } from '../../ui/facts';
import { Icon } from '../../ui/icon';
import { Medal } from '../../ui/medal';
import { useSubscription } from '../../ui/observable';
import { accentStyle, Page } from '../../ui/page';
import { WorldBackdrop } from '../../ui/world-backdrop';
import { Streak } from '../daily-card';
import { RankBar, TargetList } from '../rewards';
import { Calendar } from './calendar';

function ChallengeRow({
  challenge,
  game,
}: {
  challenge: DailyChallenge;
  game: Game | undefined;
}): VNode {
  const { listing, day, hash, medal, best, isSuspended, isLate } = challenge;
  const daily = game?.career.daily;
  const twist = daily?.twist(dailySeed(day));
  const isFinished = best && !isSuspended;
  return (
    <a class="panel challenge" href={hash} style={accentStyle(listing.accent)}>
      {twist && (
        <div class="world-tile in-world">
          <WorldBackdrop world={twist.world} />
        </div>
      )}
      <span class="challenge-words">
        <b>{joinFacts(listing.name, twist?.name)}</b>
        <small>{twist?.description}</small>
      </span>
      {isFinished ? (
        <span class="challenge-result">
          <Medal medal={medal} label={t(`medal.${medalId(medal)}.name`)} />
          <b>{formatNumber(best.score)}</b>
          <small>{joinFacts(isLate && t('daily.late'), best.isSlow && t('play.slow'))}</small>
        </span>
      ) : (
        <span class="button primary">{t(isSuspended ? 'continue' : 'play')}</span>
      )}
      {daily && <TargetList targets={daily.targets(dailySeed(day))} medal={best && medal} />}
      {isFinished && <Icon of={RotateCcw} />}
    </a>
  );
}

interface Props {
  games: ReadonlyMap<string, Game>;
  /** The day that the address names, if any. */
  linkedDay: string | null;
}

export function DailyPage({ games, linkedDay }: Props): VNode {
  useStore();
  const now = useSubscription(onNewDay, today);
  const [pastDay, setPastDay] = useState(linkedDay);
  const day = pastDay !== null && isPlayableDay(pastDay, now) ? pastDay : now;
  const runs = store.all('run');
  const streakDays = streak(runs, now);
  const challenges = challengesOf(LISTINGS, day, (id) => store.runsOf(id));

  function pick(picked: string): void {
    setPastDay(picked === now ? null : picked);
    rewriteAddress(dailyHash(picked, now));
    scrollTo(0, 0);
  }
  const share = (): Promise<void> =>
    shareText(dayText(day, challenges, games, day === now ? streakDays : 0), DAILY);
  return (
    <Page
      title={dayTitle(day)}
      back={HOME}
      accent="gold"
      class="daily"
      tools={<Streak today={now} />}
    >
      <div class="columns">
        <div>
          {day !== now && <p class="message">{t('daily.pastDay', { date: formatDay(day) })}</p>}
          {challenges.map((challenge) => (
            <ChallengeRow
              key={challenge.listing.id}
              challenge={challenge}
              game={games.get(challenge.listing.id)}
            />
          ))}
        </div>
        <div>
          <Calendar runs={runs} today={now} picked={day} onPick={pick} />
          <a class="panel" href={RANK}>
            <RankBar standing={currentStanding()} />
          </a>
        </div>
      </div>
      {challenges.some(({ best }) => best) && (
        <div class="actions dock">
          <button class="button primary" onClick={share}>
            <Icon of={Share2} /> {t(day === now ? 'daily.shareToday' : 'daily.shareDay')}
          </button>
        </div>
      )}
    </Page>
  );
}

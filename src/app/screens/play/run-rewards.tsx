// What a run has earned, for its result.
import { ArrowRight, ChevronRight, Sparkles, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { LISTINGS } from '../../../games';
import { t } from '../../../i18n';
import type { RunRecord } from '../../../storage/records';
import { dailyHash, hashOf, RANK } from '../../navigation/address';
import { leaveFor } from '../../navigation/history';
import type { RunHost } from '../../play/run-host';
import { today } from '../../profile/daily';
import { challengesOf } from '../../profile/day-summary';
import { medalId, targetsOf } from '../../profile/medals';
import { openGoals, type ListedUnlock } from '../../profile/rank';
import { saveChoice } from '../../profile/settings';
import { currentStanding, standingBefore, unlocksBetween } from '../../profile/standing';
import { store } from '../../profile/store';
import { Icon } from '../../ui/icon';
import { Medal, ProgressBar } from '../../ui/medal';
import { GoalList, RankBar, TargetList } from '../rewards';

export function hasRankedUp({ plan }: RunHost): boolean {
  return store.hasLoaded && currentStanding().rank > standingBefore(plan.record).rank;
}

/** Opens the page where a new thing can be played. A new ship or the like is picked already. */
function showUnlock({ gameId, pick }: ListedUnlock): void {
  const listing = LISTINGS.find(({ id }) => id === gameId);
  if (!listing) return leaveFor(RANK);
  for (const mode of listing.modes) {
    const option = mode.options.find(({ id }) => id === pick?.optionId);
    if (!pick || option?.kind !== 'choice') continue;
    saveChoice(pick.value, option, listing, mode);
    return leaveFor(hashOf([listing.id], { mode: mode.id }));
  }
  leaveFor(hashOf([listing.id]));
}

function UnlockButton({ unlock }: { unlock: ListedUnlock }): VNode {
  return (
    <button class="button unlock" onClick={() => showUnlock(unlock)}>
      {t('rank.unlocked', { unlock: unlock.name() })}
      <Icon of={ChevronRight} isDirectional />
    </button>
  );
}

/** A new rank with what it opens, a medal, and achievements: each large enough to be a moment. */
export function Earnings({ host }: { host: RunHost }): VNode {
  const { game, mode, record } = host.plan;
  const { medal = 0, seed, score } = host.autosave.record;
  const { rank } = currentStanding();
  const targets = targetsOf(game, mode, seed);
  const nextTarget = targets?.[medal];
  return (
    <>
      {targets && (
        <div class="earning" data-plain={medal === 0 || undefined}>
          <Medal medal={medal} />
          <b>{t(`medal.${medalId(medal)}.won`)}</b>
          <TargetList targets={targets} medal={medal} />
          {nextTarget && <ProgressBar share={score / nextTarget} />}
        </div>
      )}
      {hasRankedUp(host) && (
        <div class="earning">
          <Icon of={Sparkles} />
          <b>{t('rank.reached', { rank })}</b>
          {unlocksBetween(standingBefore(record).rank, rank).map((unlock) => (
            <UnlockButton unlock={unlock} />
          ))}
        </div>
      )}
      {host.milestones.earned.map(({ id, name, description }) => (
        <div key={id} class="earning">
          <Icon of={Trophy} />
          <p>
            <b class="earned">{name()}</b>
            <span>{description()}</span>
          </p>
        </div>
      ))}
    </>
  );
}

/** The goals that this run reached, those still on show, and the way to the next rank. */
export function RunProgress({ host }: { host: RunHost }): VNode | null {
  const { game, mode, isStored, record } = host.plan;
  if (!isStored) return null;
  const runs = store.runsOf(game.listing.id);
  // Most goals cannot be worked on against a friend.
  const open = mode.isFaceToFace ? [] : openGoals(game.career, runs);
  const standing = currentStanding();
  return (
    <div class="run-progress">
      <GoalList goals={[...host.milestones.reachedGoals, ...open]} runs={runs} />
      <RankBar
        gameId={record.game}
        standing={standing}
        gained={standing.points - standingBefore(record).points}
      />
    </div>
  );
}

/** After a daily: on to the day's next challenge or, with all played, to the day's page. */
export function NextChallenge({ record: { day, game } }: { record: RunRecord }): VNode | null {
  if (day === undefined) return null;
  const challenges = challengesOf(LISTINGS, day, (id) => store.runsOf(id));
  const next = challenges.find(({ best, listing }) => !best && listing.id !== game);
  return (
    <button class="button tinted" onClick={() => leaveFor(next?.hash ?? dailyHash(day, today()))}>
      {next ? t('daily.next', { game: next.listing.name }) : t('daily.allPlayed')}
      <Icon of={ArrowRight} isDirectional />
    </button>
  );
}

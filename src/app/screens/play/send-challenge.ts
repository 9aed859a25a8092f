import { t } from '../../../i18n';
import { formatSerial } from '../../../i18n/format';
import { challengeHash } from '../../navigation/challenge-link';
import { shareLink, siteUrl } from '../../platform/share';
import type { RunHost } from '../../play/run-host';
import { dayNumber } from '../../profile/daily';
import { setting } from '../../profile/settings';

/** Shares a finished run as a challenge. A reply speaks of the challenge that it answers. */
export function sendChallenge({ plan, autosave }: RunHost, isReply = false): Promise<void> {
  // The name may have been typed on the result, after the run's last save.
  const run = { ...autosave.record, name: setting('name') };
  const daily = run.day && t('daily.heading', { number: formatSerial(dayNumber(run.day)) });
  const words = t(isReply ? 'challenge.reply' : 'result.boast', {
    game: plan.game.listing.name,
    score: run.score,
    target: run.challenge?.score ?? 0,
  });
  return shareLink(
    daily ? `${daily}\n${words}` : words,
    challengeHash(run, autosave.history, siteUrl()),
  );
}

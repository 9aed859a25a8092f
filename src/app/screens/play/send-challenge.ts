import { t } from '../../../i18n';
import { challengeHash } from '../../navigation/challenge-link';
import { shareLink, siteUrl } from '../../platform/share';
import type { RunHost } from '../../play/run-host';
import { dayTitle } from '../../profile/day-summary';
import { setting } from '../../profile/settings';

/** Shares a finished run as a challenge. A reply speaks of the challenge that it answers. */
export function sendChallenge({ plan, autosave }: RunHost, isReply = false): Promise<void> {
  // The name may have been typed on the result, after the run's last save.
  const run = { ...autosave.record, name: setting('name') };
  const words = t(isReply ? 'challenge.reply' : 'result.boast', {
    game: plan.game.listing.name,
    score: run.score,
    target: run.challenge?.score ?? 0,
  });
  return shareLink(
    run.day ? `${dayTitle(run.day)}\n${words}` : words,
    challengeHash(run, autosave.history, siteUrl()),
  );
}

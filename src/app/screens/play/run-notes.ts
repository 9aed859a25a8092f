// A run's title, and what makes it unlike others of its mode, in words for the sheets.
import type { Game } from '../../../contract/game';
import type { Mode } from '../../../contract/listing';
import { t } from '../../../i18n';
import { isolate } from '../../../i18n/format';
import type { RunRecord } from '../../../storage/records';
import { joinFacts } from '../../ui/facts';

/** As "Evade: Arcade". */
export function runTitle({ listing }: Game, mode: Mode): string {
  return t('play.title', { game: listing.name, mode: mode.name() });
}

export function describeChallenge(
  challenge: RunRecord['challenge'],
  mode: Mode,
): string | undefined {
  if (!challenge) return undefined;
  const { score, name } = challenge;
  return joinFacts(
    name ? t('challenge.toBeat', { score, name: isolate(name) }) : t('play.toBeat', { score }),
    describeChallengeRules(challenge, mode),
  );
}

export function describeChallengeRules(
  challenge: RunRecord['challenge'],
  mode: Mode,
): string | undefined {
  const isEarlier = challenge && challenge.rulesVersion < mode.rulesVersion;
  return isEarlier ? t('play.earlierRules') : undefined;
}

export function describePastLocks({ career }: Game): string {
  return t(career.ladder ? 'play.pastCheckpoint' : 'play.pastLocks');
}

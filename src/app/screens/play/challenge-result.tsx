import { Reply } from 'lucide';
import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { curveOf, type ScoreCurve } from '../../../runtime/score-history';
import type { Challenge } from '../../../storage/records';
import { MOST_CURVE_STEPS } from '../../navigation/challenge-codes';
import { friendCurve } from '../../play/chase';
import type { RunHost } from '../../play/run-host';
import { headToHeads } from '../../profile/head-to-head';
import { store } from '../../profile/store';
import { Icon } from '../../ui/icon';
import { Name } from '../../ui/name';
import { describeTally } from '../head-to-head';
import { sendChallenge } from './send-challenge';

/** Both runs' scores over time, on the same axes. A link with no curve gives a level line. */
function Curves({ own, challenge }: { own: ScoreCurve; challenge: Challenge }): VNode {
  const score = own.scores.at(-1) ?? 0;
  const target = challenge.score;
  const friend = friendCurve(challenge) ?? { ticks: own.ticks || 1, scores: [target, target] };
  const mostTicks = Math.max(own.ticks, friend.ticks, 1);
  const mostScore = Math.max(score, target, 1);
  const pointsOf = ({ ticks, scores }: ScoreCurve): string =>
    scores
      .map((each, step) => [
        (step / (scores.length - 1)) * (ticks / mostTicks),
        1 - each / mostScore,
      ])
      .join(' ');
  return (
    <svg
      class="curves"
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      role="img"
      aria-label={t('challenge.curves', { score, target })}
    >
      <polyline class="friend" points={pointsOf(friend)} />
      <polyline class="own" points={pointsOf(own)} />
    </svg>
  );
}

export function ChallengeResult({
  host,
  challenge,
}: {
  host: RunHost;
  challenge: Challenge;
}): VNode {
  const tally = headToHeads(store.all('run')).find(({ name }) => name === challenge.name);
  const own = curveOf(host.autosave.history, host.run.state, MOST_CURVE_STEPS);
  return (
    <div class="rivalry">
      <p class="legend">
        <span class="own">{t('scores.you')}</span>
        <span class="friend">
          <Name>{challenge.name ?? t('challenge.friend')}</Name>
        </span>
      </p>
      <Curves own={own} challenge={challenge} />
      <small>{tally && describeTally(tally)}</small>
      {!host.plan.request.isBot && (
        <button class="button tinted" onClick={() => sendChallenge(host, true)}>
          <Icon of={Reply} isDirectional /> {t('challenge.sendBack')}
        </button>
      )}
    </div>
  );
}

import { House, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { typefaceFor } from '../../../engine/render/typeface';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { t } from '../../../i18n';
import { formatDuration, formatNumber } from '../../../i18n/format';
import type { Challenge } from '../../../storage/records';
import { LevelButton } from '../../editor/level-button';
import { lateViews } from '../../late-views';
import { HOME } from '../../navigation/address';
import { replace } from '../../navigation/history';
import { requestHash } from '../../navigation/run-request';
import { isIosTab } from '../../platform/install';
import { isWin } from '../../play/outcome';
import { playAgainRequest } from '../../play/play-again';
import { FANFARE } from '../../play/run-audio';
import type { RunHost } from '../../play/run-host';
import { hasFarSeat } from '../../play/seats';
import { pairOf } from '../../profile/pairs';
import { bestScores, lifetimeFigures, runsOfMode, tableLabels } from '../../profile/scores';
import { store, useStore } from '../../profile/store';
import { ItemChips } from '../../ui/badge';
import { joinFacts } from '../../ui/facts';
import { Figures } from '../../ui/figures';
import { Icon } from '../../ui/icon';
import { useTapGuard } from '../../ui/use-tap-guard';
import { ChallengeResult } from './challenge-result';
import { NewBest } from './new-best';
import { RelaxedOffer } from './relaxed-offer';
import { describeChallengeRules, describePastLocks } from './run-notes';
import { Earnings, hasRankedUp, NextChallenge, RunProgress } from './run-rewards';
import { sendChallenge } from './send-challenge';
import { Standings } from './standings';

/** The game may end under a thumb that is still tapping. */
const GUARD_MS = 800;

function verdict(score: number, challenge: Challenge): string {
  if (score === challenge.score) return joinFacts(t('play.toBeat', { score }), t('challenge.tied'));
  return t(score > challenge.score ? 'result.beaten' : 'result.missed', { score: challenge.score });
}

export function Result({ host }: { host: RunHost }): VNode {
  const { ReplayTools } = lateViews.use();
  useStore();
  const { plan } = host;
  const { game, mode, request } = plan;
  const { state } = host.run;
  const { record } = host.autosave;
  const playAgainButton = useRef<HTMLButtonElement>(null);
  const isGuarded = useTapGuard(GUARD_MS);
  useLayoutEffect(() => {
    if (!isGuarded) playAgainButton.current?.focus({ preventScroll: true });
  }, [isGuarded]);

  const outcome = game.presentation.outcome(state);
  const title = state.isOver || state.hasWon ? outcome.title : t('result.quit');
  const played = {
    label: t('result.played'),
    value: formatDuration(state.playedTicks * TICK_SECONDS),
  };
  const runs = runsOfMode(store.runsOf(record.game), mode);
  const table = bestScores(runs, mode, record);
  const place =
    table.findIndex(({ run, score }) => run.id === record.id && score === record.score) + 1;
  // Every first score is a best, so only one that beats another is celebrated.
  const oldBest = place === 1 ? table[1]?.score : undefined;
  const playFanfare = (): void => host.display.feedback.play(FANFARE);
  useLayoutEffect(() => {
    // A new best plays it later, as its count passes the old one.
    if (!oldBest && hasRankedUp(host)) playFanfare();
  }, []);
  const notes = joinFacts(
    ...tableLabels(mode, record),
    describeChallengeRules(record.challenge, mode),
    record.isSlow && t('run.slow'),
  );
  const playAgain = (): void =>
    replace(requestHash(record.game, record.mode, playAgainRequest(plan, record)));

  return (
    <div class="result" data-guarded={isGuarded || undefined}>
      {hasFarSeat(mode) && (
        // The same words again, turned to the far player: a screen reader needs them only once.
        <div class="sheet far" aria-hidden="true">
          <h2 data-typeface={typefaceFor(title)}>
            {mode.hasFarPartner ? joinFacts(title, formatNumber(record.score)) : title}
          </h2>
          <div class="button primary" data-pressable onClick={playAgain}>
            {t('result.again')}
          </div>
        </div>
      )}
      <section class="sheet" role="dialog" aria-labelledby="verdict">
        <header id="verdict">
          <h2 class={isWin(game, state) ? 'win' : undefined} data-typeface={typefaceFor(title)}>
            {title}
          </h2>
          {oldBest ? (
            <NewBest score={record.score} oldBest={oldBest} onPass={playFanfare} />
          ) : (
            !mode.isFaceToFace && <b class="final-score">{formatNumber(record.score)}</b>
          )}
          {record.challenge && <b class="reward">{verdict(record.score, record.challenge)}</b>}
          {notes && <small>{notes}</small>}
        </header>
        <div class="sheet-body">
          {record.challenge && <ChallengeResult host={host} challenge={record.challenge} />}
          <Earnings host={host} />
          <NextChallenge record={record} />
          <Figures figures={[...outcome.figures, played]} />
          {mode.ranking.kind === 'tally' && (
            <Figures
              figures={
                pairOf(mode, runs, record)?.figures ??
                lifetimeFigures(mode.ranking.statistics, runs)
              }
            />
          )}
          <RunProgress host={host} />
          <ItemChips items={game.presentation.upgrades?.held(state) ?? []} />
          {table.length > 0 && <Standings table={table} mode={mode} place={place} />}
          {plan.isPastLocks && <small>{describePastLocks(game)}</small>}
          {isIosTab && (record.challenge ?? record.levelName) && (
            <small>{t('result.inSafari')}</small>
          )}
          <LevelButton plan={plan} />
          {record.isLost && <RelaxedOffer plan={plan} record={record} />}
        </div>
        {ReplayTools && <ReplayTools host={host} />}
        <div class="actions">
          <a class="button square" href={HOME} aria-label={t('home')} data-back>
            <Icon of={House} />
          </a>
          <button ref={playAgainButton} class="button primary" onClick={playAgain}>
            {t('result.again')}
          </button>
          {!mode.isFaceToFace && !request.isBot && (
            <button
              class="button square"
              aria-label={t('share')}
              onClick={() => sendChallenge(host)}
            >
              <Icon of={Share2} />
            </button>
          )}
        </div>
      </section>
    </div>
  );
}

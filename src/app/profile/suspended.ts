// Runs that were left unfinished: which one to offer, and how to describe it.
import type { Game } from '../../contract/game';
import type { Mode } from '../../contract/listing';
import { t } from '../../i18n';
import { formatDay } from '../../i18n/format';
import { restoreState, stateVersion } from '../../runtime/saved-state';
import { newestFirst } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { joinFacts } from '../ui/facts';
import { today } from './daily';
import { inlineLevelTitle } from './level-name';

/** Newest first. A newer build's are left out, and so left alone. Without the game, none is known to be. */
export function resumableRuns(runs: readonly RunRecord[], game: Game | undefined): RunRecord[] {
  const version = game ? stateVersion(game.rules) : Infinity;
  return newestFirst(runs.filter(({ suspended }) => suspended && suspended.version <= version));
}

/** As "Level 14 · 8,420 so far", with the date of an earlier day's challenge and a slowed run's mark. */
export function describeProgress(status: string, run: RunRecord): string {
  return joinFacts(
    run.day !== undefined && run.day !== today() && formatDay(run.day),
    status,
    run.score > 0 && t('run.soFar', { score: run.score }),
    run.isSlow && t('run.slow'),
  );
}

/** A save holds no words, so the game reads them off its state. Until it has loaded, the mode's name serves. */
export function describeSuspended(run: RunRecord, mode: Mode, game: Game | undefined): string {
  const state = game && run.suspended && restoreState(game.rules, run.suspended);
  const status = typeof state === 'object' && game?.presentation.hud(state).status;
  const level = run.levelName && inlineLevelTitle(run.levelName);
  return describeProgress(level || status || mode.name(), run);
}

/** What ending a run early will come to. */
export function describeEnding(mode: Mode, { score }: RunRecord): string {
  return t(mode.ranking.kind === 'scores' && score > 0 ? 'run.endsScored' : 'run.endsUnscored');
}

// Which scores are compared with which.
import type { Statistic } from '../../contract/career';
import type { Listing, Mode } from '../../contract/listing';
import type { Figure } from '../../contract/presentation';
import { formatNumber, formatPercent } from '../../i18n/format';
import { measure, scoresOf, topScores, type Score } from '../../storage/career';
import type { RunRecord } from '../../storage/records';

/** What a score must share with another to be in its table. */
export type Table = Pick<Score, 'isSlow' | 'rulesVersion'>;

export function runsOfMode(runs: readonly RunRecord[], mode: Mode): RunRecord[] {
  return runs.filter((run) => run.mode === mode.id);
}

/** A mode's best ten in one table: by default, at full speed under the present rules. */
export function bestScores(
  runs: readonly RunRecord[],
  mode: Mode,
  table: Partial<Table> = {},
): Score[] {
  if (mode.ranking.kind !== 'scores') return [];
  const { isSlow = false, rulesVersion = mode.rulesVersion } = table;
  const scores = scoresOf(runsOfMode(runs, mode));
  return topScores(
    scores.filter((each) => each.isSlow === isSlow && each.rulesVersion === rulesVersion),
  );
}

/** The names of the choices that a run was played with, such as a match's level. */
export function choiceLabels(mode: Mode, run: RunRecord): string[] {
  return mode.options.flatMap((option) => {
    const choices = option.kind === 'choice' ? option.choices : [];
    return choices
      .filter(({ value }) => value === run.options[option.id])
      .map(({ label }) => label());
  });
}

export function lifetimeFigures(
  statistics: readonly Statistic[],
  runs: readonly RunRecord[],
): Figure[] {
  return statistics.map(({ label, stat, over, percentOf }) => {
    const amount = measure(runs, stat, over);
    const value = percentOf
      ? formatPercent(amount, measure(runs, percentOf, over))
      : formatNumber(amount);
    return { label: label(), value };
  });
}

export function latestRun(runs: readonly RunRecord[]): RunRecord | undefined {
  let latest: RunRecord | undefined;
  for (const run of runs) if (!latest || run.savedAt > latest.savedAt) latest = run;
  return latest;
}

/** Of some of a game's modes, the one that was played last, or else the game's default. */
export function lastPlayedMode(
  listing: Listing,
  modes: readonly Mode[],
  runs: readonly RunRecord[],
): Mode {
  const ids = new Set(modes.map(({ id }) => id));
  const latest = latestRun(runs.filter((run) => ids.has(run.mode)));
  return modes.find(({ id }) => id === latest?.mode) ?? listing.modes[0];
}

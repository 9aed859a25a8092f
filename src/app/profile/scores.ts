// Which scores are compared with which.
import type { Statistic } from '../../contract/career';
import type { ChoiceOption, Listing, Mode } from '../../contract/listing';
import type { Figure } from '../../contract/presentation';
import { t } from '../../i18n';
import { formatNumber, formatPercent } from '../../i18n/format';
import { isFinished, measure, newestFirst, topScores, type Score } from '../../storage/career';
import type { RunRecord } from '../../storage/records';

/**
 * What a score must share with another to be in its table. Of the options, only two things count:
 * the picks that rank apart, and whether any extra is changed.
 */
export type Table = Pick<RunRecord, 'isSlow' | 'rulesVersion' | 'options'>;

type Options = Table['options'];

function choicesOf(mode: Mode): ChoiceOption[] {
  return mode.options.filter((option) => option.kind === 'choice');
}

/** A run that is older than an option was played without it. */
function pickOf(option: ChoiceOption, options: Options): string {
  return options[option.id] ?? option.initial;
}

function labelOf(option: ChoiceOption, options: Options): string {
  const picked = pickOf(option, options);
  return option.choices.find(({ value }) => value === picked)?.label() ?? picked;
}

function changedExtras(mode: Mode, options: Options): ChoiceOption[] {
  return choicesOf(mode).filter(
    (option) => option.isExtra && pickOf(option, options) !== option.initial,
  );
}

/** As "Court: Ice", for each extra that is not as usual. */
export function extraLabels(mode: Mode, options: Options): string[] {
  return changedExtras(mode, options).map((option) =>
    t('game.optionValue', { option: option.label(), value: labelOf(option, options) }),
  );
}

/** The choices that name a table, such as its difficulty. Other rules had other choices, so name none. */
export function tableLabels(mode: Mode, { rulesVersion, options }: Table): string[] {
  if (rulesVersion !== mode.rulesVersion) return [];
  const labels = choicesOf(mode)
    .filter(({ ranksApart }) => ranksApart)
    .map((option) => labelOf(option, options));
  return changedExtras(mode, options).length > 0 ? [...labels, t('scores.extras')] : labels;
}

export function tableKey(mode: Mode, { rulesVersion, isSlow, options }: Table): string {
  let key = `${rulesVersion} ${isSlow}`;
  if (rulesVersion !== mode.rulesVersion) return key;
  let hasExtras = false;
  for (const option of mode.options) {
    if (option.kind !== 'choice') continue;
    if (option.ranksApart) key += ` ${pickOf(option, options)}`;
    hasExtras ||= Boolean(option.isExtra) && pickOf(option, options) !== option.initial;
  }
  return `${key} ${hasExtras}`;
}

export function tableOf({ run, isSlow, rulesVersion }: Score): Table {
  return { options: run.options, isSlow, rulesVersion };
}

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
  const { isSlow = false, rulesVersion = mode.rulesVersion, options = {} } = table;
  const key = tableKey(mode, { isSlow, rulesVersion, options });
  return topScores(runsOfMode(runs, mode), (score) => tableKey(mode, tableOf(score)) === key);
}

/**
 * A mode's finished runs under the present rules that share the latest one's table, oldest first.
 * Slowed runs are among them, for the caller to mark.
 */
export function comparableRuns(runs: readonly RunRecord[], mode: Mode): RunRecord[] {
  const finished = newestFirst(runsOfMode(runs, mode)).filter(
    (run) => isFinished(run) && run.rulesVersion === mode.rulesVersion,
  );
  const keys = finished.map(({ rulesVersion, options }) =>
    tableKey(mode, { rulesVersion, options, isSlow: false }),
  );
  return finished.filter((_, index) => keys[index] === keys[0]).reverse();
}

/** The other choices that a run was played with, such as a match's level. */
export function choiceLabels(mode: Mode, run: RunRecord): string[] {
  const usual = choicesOf(mode).filter(({ ranksApart, isExtra }) => !ranksApart && !isExtra);
  // "None" alone would not say of what.
  const named = usual.filter((option) => pickOf(option, run.options) !== 'none');
  return [
    ...named.map((option) => labelOf(option, run.options)),
    ...extraLabels(mode, run.options),
  ];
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

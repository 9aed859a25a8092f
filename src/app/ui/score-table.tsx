import { Trophy } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { formatNumber, formatPercent } from '../../engine/format';
import type { Game, Mode, Statistic } from '../../games/game';
import type { Outcome } from '../../games/game-surface';
import { bestRuns, measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { runsOf } from '../store';
import { TEXT } from '../text';
import { Empty, Panel } from './page';

let dates: Intl.DateTimeFormat | undefined;

export function formatDate(run: RunRecord): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
  // A time with no zone is local, which keeps a challenge on its own date.
  return dates.format(run.day ? new Date(`${run.day}T12:00`) : run.savedAt);
}

export function ScoreRow({
  run,
  rank,
  name,
}: {
  run: RunRecord;
  rank: number;
  name?: ComponentChildren;
}): VNode {
  return (
    <li aria-current={name ? 'true' : undefined}>
      <b>{rank}</b>
      {name ?? <bdi>{run.name || TEXT.scores.you}</bdi>}
      <small>{name ? TEXT.scores.justNow : formatDate(run)}</small>
      <b>{formatNumber(run.score)}</b>
    </li>
  );
}

function ScoreList({ runs }: { runs: RunRecord[] }): VNode {
  return (
    <ol class="score-list">
      {runs.map((run, index) => (
        <ScoreRow key={run.id} run={run} rank={index + 1} />
      ))}
    </ol>
  );
}

export function Figures({ figures }: { figures: Outcome['figures'] }): VNode {
  return (
    <dl class="figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function figuresOf(statistics: readonly Statistic[], runs: RunRecord[]): Outcome['figures'] {
  return statistics.map(({ label, stat, over, percentOf }) => {
    const amount = measure(runs, stat, over);
    const value = percentOf
      ? formatPercent(amount, measure(runs, percentOf, over))
      : formatNumber(amount);
    return { label, value };
  });
}

/** A mode's best ten, with slow runs apart; or its tally, if it keeps no scores. */
export function ModeScores({ game, mode }: { game: Game; mode: Mode }): VNode {
  const runs = runsOf(game);
  if (mode.tally) {
    return (
      <Panel title={TEXT.scores.tally}>
        <Figures
          figures={figuresOf(
            mode.tally,
            runs.filter((run) => run.mode === mode.id),
          )}
        />
      </Panel>
    );
  }
  const best = bestRuns(runs, mode.id, false);
  const slow = bestRuns(runs, mode.id, true);
  return (
    <Panel title={TEXT.scores.best} note={mode.name}>
      {best.length + slow.length === 0 && <Empty icon={Trophy} words={TEXT.scores.none} />}
      {best.length > 0 && <ScoreList runs={best} />}
      {slow.length > 0 && <h3>{TEXT.scores.slow}</h3>}
      {slow.length > 0 && <ScoreList runs={slow} />}
    </Panel>
  );
}

import type { VNode } from 'preact';
import type { Mode } from '../../../contract/listing';
import { t } from '../../../i18n';
import type { Score } from '../../../storage/career';
import type { RunRecord } from '../../../storage/records';
import { saveSetting } from '../../profile/settings';
import { NameField } from '../../ui/fields';
import { Name } from '../../ui/name';
import { renameRun, ScoreRow } from '../score-list';

const TOP_ROWS = 3;

interface Props {
  table: Score[];
  mode: Mode;
  /** This run's place in the table, from 1; or 0 if it has none. */
  place: number;
}

function nameScore(run: RunRecord, name: string): void {
  saveSetting('name', name);
  renameRun(run, name);
}

/** The top of the table, with this run in its place even when that is further down. */
export function Standings({ table, mode, place }: Props): VNode {
  const leaderCount = place > TOP_ROWS ? TOP_ROWS - 1 : TOP_ROWS;
  const rows = table.map((score, index) => {
    const { run } = score;
    const isCurrent = index + 1 === place;
    if (!isCurrent && index >= leaderCount) return null;
    return (
      <ScoreRow key={run.id} score={score} mode={mode} rank={index + 1} isCurrent={isCurrent}>
        {isCurrent ? (
          <NameField
            label={t('scores.yourName')}
            value={run.name}
            onName={(name) => nameScore(run, name)}
          />
        ) : (
          <Name>{run.name || t('scores.you')}</Name>
        )}
      </ScoreRow>
    );
  });
  return <ol class="score-list">{rows}</ol>;
}

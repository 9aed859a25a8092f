import type { ComponentChildren, VNode } from 'preact';
import type { Mode } from '../../contract/listing';
import { formatDate, formatDay, formatNumber } from '../../i18n/format';
import type { Score } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { choiceLabels } from '../profile/scores';
import { store } from '../profile/store';
import { joinFacts } from '../ui/facts';

/** Names a score, and keeps its date. */
export function renameRun({ id }: RunRecord, name: string): void {
  const run = store.get('run', id);
  if (run) store.save({ ...run, name });
}

interface Props {
  score: Score;
  mode: Mode;
  rank: number;
  /** It has just been played. */
  isCurrent?: boolean;
  /** The player's name, or a way to give one. */
  children: ComponentChildren;
}

export function ScoreRow({ score: { run, score }, mode, rank, isCurrent, children }: Props): VNode {
  const date = !isCurrent && (run.day ? formatDay(run.day) : formatDate(run.savedAt));
  return (
    <li aria-current={isCurrent || undefined}>
      <b>{formatNumber(rank)}</b>
      {children}
      <small>{joinFacts(...choiceLabels(mode, run), date)}</small>
      <b>{formatNumber(score)}</b>
    </li>
  );
}

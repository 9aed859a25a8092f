import { Pencil, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Listing, Mode } from '../../contract/listing';
import { t } from '../../i18n';
import { scoresOf, type Score } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { pairsOf } from '../profile/pairs';
import {
  bestScores,
  lifetimeFigures,
  runsOfMode,
  tableKey,
  tableLabels,
  tableOf,
  type Table,
} from '../profile/scores';
import { lastChoices } from '../profile/settings';
import { store } from '../profile/store';
import { Dialog } from '../ui/dialog';
import { joinFacts } from '../ui/facts';
import { NameField } from '../ui/fields';
import { Figures } from '../ui/figures';
import { Icon } from '../ui/icon';
import { Name } from '../ui/name';
import { Empty, Panel } from '../ui/page';
import { renameRun, ScoreRow } from './score-list';

/** An older pair's tally is kept, and comes back into view when they play again. */
const MOST_PAIRS = 6;

function NameDialog({ run, onDone }: { run: RunRecord; onDone(this: void): void }): VNode {
  return (
    <Dialog title={t('scores.nameIt')} onDismiss={onDone}>
      <NameField
        label={t('scores.yourName')}
        value={run.name}
        onName={(name) => renameRun(run, name)}
        onDone={onDone}
      />
      <button class="button primary" onClick={onDone}>
        {t('done')}
      </button>
    </Dialog>
  );
}

function ScoreList({ scores, mode }: { scores: Score[]; mode: Mode }): VNode {
  const [runToName, askForName] = useState<RunRecord>();
  return (
    <>
      <ol class="score-list">
        {scores.map((score, index) => (
          <ScoreRow key={score.run.id} score={score} mode={mode} rank={index + 1}>
            <button
              class="score-name"
              title={t('scores.nameIt')}
              onClick={() => askForName(score.run)}
            >
              <Name>{score.run.name || t('scores.you')}</Name>
              <Icon of={Pencil} />
            </button>
          </ScoreRow>
        ))}
      </ol>
      {runToName && <NameDialog run={runToName} onDone={() => askForName(undefined)} />}
    </>
  );
}

/** The tables that hold any score: the one that Play would add to first, then by how recent their rules are. */
function tablesOf(listing: Listing, mode: Mode, runs: readonly RunRecord[]): Table[] {
  const next = {
    options: lastChoices(listing, mode),
    isSlow: false,
    rulesVersion: mode.rulesVersion,
  };
  const others = scoresOf(runs).map(tableOf);
  const byKey = new Map([next, ...others].map((table) => [tableKey(mode, table), table]));
  const order = ({ rulesVersion, isSlow }: Table): number =>
    Math.abs(rulesVersion - mode.rulesVersion) * 2 + Number(isSlow);
  return [...byKey.values()].sort((a, b) => order(a) - order(b));
}

function headingOf(table: Table, mode: Mode): string {
  const { rulesVersion, isSlow } = table;
  return joinFacts(
    ...tableLabels(mode, table),
    rulesVersion < mode.rulesVersion && t('scores.earlierRules'),
    rulesVersion > mode.rulesVersion && t('scores.newerRules'),
    isSlow && t('scores.slow'),
  );
}

/** A mode's best ten, with slowed runs and other rules apart; or its tally, if it keeps no scores. */
export function ModeScores({ listing, mode }: { listing: Listing; mode: Mode }): VNode {
  const runs = runsOfMode(store.runsOf(listing.id), mode);
  if (mode.ranking.kind === 'tally') {
    const pairs = pairsOf(mode, runs).slice(0, MOST_PAIRS);
    return (
      <Panel title={t('scores.tally')}>
        {pairs.map(({ title, figures }) => (
          <>
            <h3>{title}</h3>
            <Figures figures={figures} />
          </>
        ))}
        {pairs.length > 0 && <h3>{t('scores.allMatches')}</h3>}
        <Figures figures={lifetimeFigures(mode.ranking.statistics, runs)} />
      </Panel>
    );
  }
  const tables = tablesOf(listing, mode, runs)
    .map((table) => ({ heading: headingOf(table, mode), scores: bestScores(runs, mode, table) }))
    .filter(({ scores }) => scores.length > 0);
  return (
    <Panel title={t('scores.best')} note={mode.name()}>
      {tables.length === 0 && <Empty icon={Trophy} words={t('scores.none')} />}
      {tables.map(({ heading, scores }) => (
        <>
          {heading && <h3>{heading}</h3>}
          <ScoreList scores={scores} mode={mode} />
        </>
      ))}
    </Panel>
  );
}

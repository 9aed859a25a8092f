import { Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Achievement } from '../../contract/career';
import type { Game } from '../../contract/game';
import type { Listing, Mode } from '../../contract/listing';
import { at } from '../../engine/sim/list';
import { TICKS_PER_SECOND } from '../../engine/sim/time';
import { LISTINGS } from '../../games';
import { t } from '../../i18n';
import { formatDuration, formatList, formatNumber } from '../../i18n/format';
import { isFinished, measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { HOME } from '../navigation/address';
import { listedModes } from '../navigation/routes';
import {
  comparableRuns,
  lastPlayedMode,
  latestRun,
  lifetimeFigures,
  tableLabels,
} from '../profile/scores';
import { store, useStore } from '../profile/store';
import { joinFacts } from '../ui/facts';
import { Choices } from '../ui/fields';
import { Figures } from '../ui/figures';
import { Icon } from '../ui/icon';
import { Page, Panel } from '../ui/page';
import { HeadToHeadPanel } from './head-to-head';
import { ModeScores } from './score-table';

const CHART_RUNS = 16;

type Runs = readonly RunRecord[];

function RecentChart({ runs, mode }: { runs: Runs; mode: Mode }): VNode | null {
  const recent = comparableRuns(runs, mode).slice(-CHART_RUNS);
  if (mode.ranking.kind !== 'scores' || recent.length === 0) return null;
  const tallest = Math.max(...recent.map(({ score }) => score));
  const [best] = recent.filter(({ isSlow }) => !isSlow).sort((a, b) => b.score - a.score);
  const scores = recent.map(({ score, isSlow }) =>
    isSlow ? t('scores.slowScore', { score }) : formatNumber(score),
  );
  return (
    <Panel
      title={t('scores.recent')}
      note={joinFacts(
        ...tableLabels(mode, at(recent, 0)),
        recent.some(({ isSlow }) => isSlow) && t('scores.chartKey'),
      )}
    >
      <div class="chart" role="img" aria-label={t('scores.chart', { scores: formatList(scores) })}>
        {recent.map((run) => (
          <i
            key={run.id}
            style={{ height: `${(run.score / (tallest || 1)) * 100}%` }}
            data-slow={run.isSlow || undefined}
            data-top={run === best ? formatNumber(run.score) : undefined}
          />
        ))}
      </div>
    </Panel>
  );
}

function Achievements({
  achievements,
  runs,
}: {
  achievements: readonly Achievement[];
  runs: Runs;
}): VNode {
  const measured = achievements.map((each) => ({
    ...each,
    value: measure(runs, each.stat, each.over),
  }));
  const earned = measured.filter(({ value, goal }) => value >= goal);
  return (
    <Panel
      title={t('scores.achievements')}
      note={t('scores.progress', { count: earned.length, total: measured.length })}
    >
      <ul class="entries">
        {measured.map(({ id, name, description, value, goal }) => (
          <li key={id}>
            <span
              class="achievement"
              data-earned={value >= goal || undefined}
              style={{ '--share': value / goal }}
            >
              <Icon of={Trophy} />
            </span>
            <p>
              <b>{name()}</b>
              <small>{description()}</small>
              {value >= goal ? (
                <small class="reward">{t('scores.earned')}</small>
              ) : (
                value > 0 && <small>{t('scores.progress', { count: value, total: goal })}</small>
              )}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function findListing(id: string | undefined): Listing {
  return LISTINGS.find((listing) => listing.id === id) ?? at(LISTINGS, 0);
}

/** Opens on the game and mode that were played last. */
export function ScoresPage({ games }: { games: ReadonlyMap<string, Game> }): VNode {
  useStore();
  const [picked, pick] = useState<{ gameId?: string; modeId?: string }>({});
  const [lastGameId] = useState(() => latestRun(store.all('run'))?.game);
  const listing = findListing(picked.gameId ?? lastGameId);
  const career = games.get(listing.id)?.career;
  const runs = store.runsOf(listing.id);
  const modes = listedModes(listing);
  const mode = modes.find(({ id }) => id === picked.modeId) ?? lastPlayedMode(listing, modes, runs);
  const seconds = runs.reduce((ticks, run) => ticks + run.ticks, 0) / TICKS_PER_SECOND;

  return (
    <Page title={t('scores.title')} back={HOME} accent={listing.accent}>
      <div class="columns">
        <Choices
          label={t('scores.game')}
          isLabelHidden
          choices={LISTINGS.map(({ id, name }) => ({ value: id, label: name }))}
          value={listing.id}
          onPick={(gameId) => pick({ gameId })}
        />
        <Choices
          label={t('game.mode')}
          isLabelHidden
          choices={modes.map(({ id, name }) => ({ value: id, label: name() }))}
          value={mode.id}
          onPick={(modeId) => pick({ gameId: listing.id, modeId })}
        />
      </div>
      <div class="columns">
        <div>
          <ModeScores listing={listing} mode={mode} />
          <HeadToHeadPanel />
        </div>
        <div>
          <RecentChart runs={runs} mode={mode} />
          <Panel title={t('scores.lifetime')}>
            <Figures
              figures={[
                { label: t('scores.runs'), value: formatNumber(runs.filter(isFinished).length) },
                { label: t('scores.timePlayed'), value: formatDuration(seconds) },
                ...lifetimeFigures(career?.statistics ?? [], runs),
              ]}
            />
          </Panel>
        </div>
      </div>
      {career && <Achievements achievements={career.achievements} runs={runs} />}
    </Page>
  );
}

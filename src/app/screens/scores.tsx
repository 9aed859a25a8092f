import { Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDuration, formatNumber } from '../../engine/format';
import { itemAt } from '../../engine/sim/list';
import { TICKS_PER_SECOND } from '../../engine/sim/time';
import type { Game } from '../../games/game';
import { isFinished, measure, newestFirst } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { listedModes } from '../routes';
import { runsOf, useStore } from '../store';
import { TEXT } from '../text';
import { Choices } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Page, Panel } from '../ui/page';
import { Figures, figuresOf, ModeScores } from '../ui/score-table';

const CHART_RUNS = 16;

function RecentChart({ runs }: { runs: RunRecord[] }): VNode {
  const scores = newestFirst(runs)
    .slice(0, CHART_RUNS)
    .reverse()
    .map((run) => run.score);
  const top = Math.max(...scores);
  return (
    <Panel title={TEXT.scores.recent}>
      <div
        class="chart"
        role="img"
        aria-label={TEXT.scores.chart(scores.map(formatNumber).join('; '))}
      >
        {scores.map((score, index) => (
          <i
            style={{ height: `${(score / (top || 1)) * 100}%` }}
            data-top={index === scores.indexOf(top) ? formatNumber(top) : undefined}
          />
        ))}
      </div>
    </Panel>
  );
}

function Achievements({ game, runs }: { game: Game; runs: RunRecord[] }): VNode {
  const achievements = game.achievements.map((each) => ({
    ...each,
    value: measure(runs, each.stat, each.over),
  }));
  const earned = achievements.filter(({ value, goal }) => value >= goal);
  return (
    <Panel
      title={TEXT.scores.achievements}
      note={TEXT.scores.earnedOf(earned.length, achievements.length)}
    >
      <ul class="entries">
        {achievements.map(({ name, description, value, goal }) => (
          <li key={name}>
            <span
              class="medal"
              data-earned={value >= goal || undefined}
              style={{ '--share': value / goal }}
            >
              <Icon of={Trophy} />
            </span>
            <p>
              <b>{name}</b>
              <small>{description}</small>
              {value >= goal ? (
                <small class="reward">{TEXT.scores.earned}</small>
              ) : (
                value > 0 && <small>{TEXT.scores.earnedOf(value, goal)}</small>
              )}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function ScoresPage({ games }: { games: readonly Game[] }): VNode {
  useStore();
  const [gameId, setGameId] = useState('');
  const [modeId, setModeId] = useState('');
  const game = games.find(({ id }) => id === gameId) ?? itemAt(games, 0);
  const mode = listedModes(game).find(({ id }) => id === modeId) ?? game.modes[0];
  const runs = runsOf(game);
  const charted = runs.filter((run) => isFinished(run) && run.mode === mode.id);
  const seconds = runs.reduce((ticks, run) => ticks + run.ticks, 0) / TICKS_PER_SECOND;
  const asChoice = ({
    id,
    name,
  }: {
    id: string;
    name: string;
  }): { value: string; label: string } => ({ value: id, label: name });

  return (
    <Page title={TEXT.scores.title} back="#/" accent={game.accent}>
      <div class="columns">
        <Choices
          label={TEXT.scores.game}
          isPlain
          choices={games.map(asChoice)}
          value={game.id}
          onPick={setGameId}
        />
        <Choices
          label={TEXT.game.mode}
          isPlain
          choices={listedModes(game).map(asChoice)}
          value={mode.id}
          onPick={setModeId}
        />
      </div>
      <div class="columns">
        <div>
          <ModeScores game={game} mode={mode} />
        </div>
        <div>
          {!mode.tally && charted.length > 0 && <RecentChart runs={charted} />}
          <Panel title={TEXT.scores.lifetime}>
            <Figures
              figures={[
                { label: TEXT.scores.runs, value: formatNumber(runs.filter(isFinished).length) },
                { label: TEXT.scores.timePlayed, value: formatDuration(seconds) },
                ...figuresOf(game.statistics, runs),
              ]}
            />
          </Panel>
        </div>
      </div>
      <Achievements game={game} runs={runs} />
    </Page>
  );
}

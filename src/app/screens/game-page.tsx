import { CircleQuestionMark, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Mode } from '../../games/game';
import { bestOfDay, suspendedRun } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { today } from '../daily';
import { nextLevel } from '../progress';
import { go } from '../router';
import { hashOf, listedModes, workshopOf } from '../routes';
import { endSuspended } from '../run/plan';
import { runsOf, useStore } from '../store';
import { TEXT } from '../text';
import { Confirm } from '../ui/dialog';
import { Choices, OptionField, PreferenceFields } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Page, Panel } from '../ui/page';
import { Preview } from '../ui/preview';
import { ModeScores } from '../ui/score-table';
import { LevelSelect } from './level-select';

function standingOf({ suspended, score }: RunRecord): string {
  return TEXT.homeScreen.soFar(suspended?.status ?? '', score);
}

function modeLabel(mode: Mode, runs: RunRecord[]): VNode {
  const suspended = suspendedRun(runs, mode.id);
  const todaysBest = mode.isDaily ? bestOfDay(runs, today()) : undefined;
  const note = suspended
    ? standingOf(suspended)
    : todaysBest !== undefined && TEXT.game.todaysBest(todaysBest);
  return (
    <>
      <b>{mode.name}</b>
      <small>{mode.description}</small>
      {note && <small class="reward">{note}</small>}
    </>
  );
}

function StartBar({
  game,
  mode,
  query,
}: {
  game: Game;
  mode: Mode;
  query: Record<string, string>;
}): VNode {
  const [isAsking, setAsking] = useState(false);
  const suspended = suspendedRun(runsOf(game), mode.id);
  const newRunHash = hashOf([game.id, mode.id], query);
  return (
    <div class="actions dock">
      {suspended && (
        <button class="button" onClick={() => setAsking(true)}>
          {TEXT.game.newGame}
        </button>
      )}
      <a class="button primary" href={suspended ? hashOf([game.id, mode.id]) : newRunHash}>
        {suspended ? TEXT.continue : `${TEXT.start} ${mode.name}`}
      </a>
      {suspended && isAsking && (
        <Confirm
          title={TEXT.game.replaceTitle}
          detail={TEXT.game.replaceDetail(standingOf(suspended))}
          action={TEXT.game.replace}
          onDismiss={() => setAsking(false)}
          onConfirm={() => {
            endSuspended(suspended);
            go(newRunHash);
          }}
        />
      )}
    </div>
  );
}

export function GamePage({ game }: { game: Game }): VNode {
  useStore();
  const [modeId, setModeId] = useState(game.modes[0].id);
  const [query, setQuery] = useState<Record<string, string>>({});
  const runs = runsOf(game);
  const modes = listedModes(game);
  const mode = modes.find(({ id }) => id === modeId) ?? game.modes[0];

  const tools = (
    <>
      {workshopOf(game) && (
        <a class="button square" href={hashOf([game.id, 'editor'])} aria-label={TEXT.editor.open}>
          <Icon of={Pencil} />
        </a>
      )}
      <a class="button square" href={hashOf([game.id, 'guide'])} aria-label={TEXT.guide.title}>
        <Icon of={CircleQuestionMark} />
      </a>
    </>
  );
  return (
    <Page title={game.name} back="#/" accent={game.accent} class="game-page" tools={tools}>
      <div class="columns">
        <div>
          <Preview game={game} />
          <Choices
            label={TEXT.game.mode}
            isPlain
            class="modes"
            choices={modes.map((each) => ({ value: each.id, label: modeLabel(each, runs) }))}
            value={mode.id}
            onPick={(id) => {
              setModeId(id);
              setQuery({});
            }}
          />
        </div>
        <div>
          {mode.options.length > 0 && (
            <section key={mode.id} class="panel">
              {mode.options.map((option) =>
                option.kind === 'level' ? (
                  <LevelSelect
                    option={option}
                    runs={runs}
                    picked={Number(query[option.id] ?? nextLevel(option, runs))}
                    onPick={(level) => setQuery({ [option.id]: String(level) })}
                  />
                ) : (
                  option.kind === 'choice' && (
                    <OptionField option={option} game={game} mode={mode} />
                  )
                ),
              )}
            </section>
          )}
          <ModeScores game={game} mode={mode} />
          {game.preferences.length > 0 && (
            <Panel title={TEXT.game.controls}>
              <PreferenceFields game={game} />
            </Panel>
          )}
        </div>
      </div>
      <StartBar game={game} mode={mode} query={query} />
    </Page>
  );
}

import { CircleQuestionMark, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../contract/game';
import type { Mode } from '../../contract/listing';
import { t } from '../../i18n';
import { bestOfDay } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { hashOf, HOME } from '../navigation/address';
import { go } from '../navigation/history';
import { editorMode, listedModes } from '../navigation/routes';
import { requestHash } from '../navigation/run-request';
import { Preview } from '../play/preview';
import { endSuspended } from '../play/saved-runs';
import { onNewDay, today } from '../profile/daily';
import { openGoals } from '../profile/rank';
import { lastPlayedMode, runsOfMode } from '../profile/scores';
import { store, useStore } from '../profile/store';
import { describeEnding, describeSuspended, resumableRuns } from '../profile/suspended';
import { Confirm } from '../ui/dialog';
import { joinFacts } from '../ui/facts';
import { Choices } from '../ui/fields';
import { Icon } from '../ui/icon';
import { useSubscription } from '../ui/observable';
import { Page, Panel } from '../ui/page';
import { ModeOptions } from './mode-options';
import { GoalList } from './rewards';
import { ModeScores } from './score-table';
import { PreferenceFields, preferencesOf } from './setting-fields';

interface ModeProps {
  game: Game;
  mode: Mode;
}

function suspendedRunOf({ game, mode }: ModeProps): RunRecord | undefined {
  return resumableRuns(runsOfMode(store.runsOf(game.listing.id), mode), game)[0];
}

function ModeLabel({ game, mode }: ModeProps): VNode {
  const suspended = suspendedRunOf({ game, mode });
  const best = mode.isDaily && bestOfDay(store.runsOf(game.listing.id), today());
  const note = suspended
    ? describeSuspended(suspended, mode, game)
    : best && joinFacts(t('game.todaysBest', { score: best.score }), best.isSlow && t('run.slow'));
  return (
    <>
      <b>{mode.name()}</b>
      <small>{mode.description()}</small>
      {note && <small class="reward">{note}</small>}
    </>
  );
}

function StartBar({ game, mode, options }: ModeProps & { options: Record<string, string> }): VNode {
  const [isAsking, setAsking] = useState(false);
  const { id } = game.listing;
  const suspended = suspendedRunOf({ game, mode });
  const newRunHash = requestHash(id, mode.id, { options });
  return (
    <div class="actions dock">
      {suspended && (
        <button class="button" onClick={() => setAsking(true)}>
          {t('game.newGame')}
        </button>
      )}
      <a class="button primary" href={suspended ? hashOf([id, mode.id]) : newRunHash}>
        {suspended ? t('continue') : t('game.play', { mode: mode.name() })}
      </a>
      {suspended && isAsking && (
        <Confirm
          title={t('game.replaceTitle')}
          detail={describeSuspended(suspended, mode, game)}
          consequence={describeEnding(mode, suspended)}
          action={t('game.replace')}
          onDismiss={() => setAsking(false)}
          onConfirm={() => {
            endSuspended(suspended.id);
            go(newRunHash);
          }}
        />
      )}
    </div>
  );
}

/** Opens on the mode that its address names, or else the one that was played last. */
export function GamePage({ game, modeId }: { game: Game; modeId: string | null }): VNode {
  useStore();
  useSubscription(onNewDay, today);
  const { listing } = game;
  const runs = store.runsOf(listing.id);
  const modes = listedModes(listing);
  const goals = openGoals(game.career, runs);
  const [pickedMode, setMode] = useState(modes.find(({ id }) => id === modeId));
  const mode = pickedMode ?? lastPlayedMode(listing, modes, runs);
  const [options, setOptions] = useState<Record<string, string>>({});

  const tools = (
    <>
      {editorMode(listing) && (
        <a
          class="button square"
          href={hashOf([listing.id, 'editor'])}
          aria-label={t('editor.open')}
        >
          <Icon of={Pencil} />
        </a>
      )}
      <a class="button square" href={hashOf([listing.id, 'guide'])} aria-label={t('guide.title')}>
        <Icon of={CircleQuestionMark} />
      </a>
    </>
  );
  return (
    <Page title={listing.name} back={HOME} accent={listing.accent} class="game-page" tools={tools}>
      <div class="columns">
        <div>
          <Preview game={game} />
          <Choices
            label={t('game.mode')}
            isLabelHidden
            class="modes"
            choices={modes.map((each) => ({
              value: each.id,
              label: <ModeLabel game={game} mode={each} />,
            }))}
            value={mode.id}
            onPick={(id) => {
              setMode(modes.find((each) => each.id === id) ?? mode);
              setOptions({});
            }}
          />
        </div>
        <div>
          {mode.options.length > 0 && (
            <ModeOptions
              key={mode.id}
              game={game}
              mode={mode}
              levels={options}
              onPickLevel={setOptions}
            />
          )}
          {goals.length > 0 && (
            <Panel title={t('goals.title')}>
              <GoalList goals={goals} runs={runs} />
            </Panel>
          )}
          <ModeScores listing={listing} mode={mode} />
          {preferencesOf(listing, mode).length > 0 && (
            <Panel title={t('game.controls')}>
              <PreferenceFields listing={listing} mode={mode} />
            </Panel>
          )}
        </div>
      </div>
      <StartBar game={game} mode={mode} options={options} />
    </Page>
  );
}

import { House, Pencil, Share2, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../engine/format';
import { claimTouch } from '../../../engine/input/pointers';
import { bestRuns } from '../../../storage/career';
import type { RunRecord } from '../../../storage/records';
import { challengeHash } from '../../links';
import { editLayout } from '../../own-levels';
import { shareLink } from '../../platform/share';
import { onwardHash } from '../../progress';
import { workshopOf } from '../../routes';
import { saveSetting } from '../../settings';
import { runsOf, store, useStore } from '../../store';
import { TEXT } from '../../text';
import { NameInput } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { Figures, figuresOf, ScoreRow } from '../../ui/score-table';
import { ThumbButton } from '../../ui/thumb-button';
import type { RunProps } from './run-view';

const WORDS = TEXT.result;
/** The game may end under a thumb that is still tapping. */
const GUARD_MS = 700;
const TOP_ROWS = 3;

function rename(run: RunRecord, name: string): void {
  saveSetting('name', name);
  store.save({ ...run, name });
}

/** The top of the table, with this run in its place even when that is further down. */
function Standings({ table, rank }: { table: RunRecord[]; rank: number }): VNode {
  const leaders = rank > TOP_ROWS ? TOP_ROWS - 1 : TOP_ROWS;
  return (
    <ol class="score-list">
      {table.map((run, index) => {
        if (index + 1 !== rank)
          return index < leaders && <ScoreRow key={run.id} run={run} rank={index + 1} />;
        const name = (
          <NameInput
            label={TEXT.scores.addName}
            value={run.name}
            onName={(typed) => rename(run, typed)}
          />
        );
        return <ScoreRow key={run.id} run={run} rank={rank} name={name} />;
      })}
    </ol>
  );
}

function verdict({ score, scoreToBeat }: RunRecord): string | false {
  if (scoreToBeat === undefined) return false;
  return score > scoreToBeat ? WORDS.beaten(scoreToBeat) : WORDS.missed(scoreToBeat);
}

export function Result({ session, reopen }: RunProps): VNode {
  useStore();
  const { game, mode } = session.plan;
  const { state } = session;
  const { record } = session.autosave;
  const sheet = useRef<HTMLElement>(null);
  const [isGuarded, setGuarded] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setGuarded(false), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    if (!isGuarded)
      sheet.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [isGuarded]);

  const outcome = game.outcome(state);
  const title = state.isOver ? outcome.title : WORDS.quit;
  const runs = runsOf(game).filter((run) => run.mode === mode.id);
  const table = mode.tally ? [] : bestRuns(runs, mode.id, record.isSlow);
  const rank = table.findIndex((run) => run.id === record.id) + 1;
  const notes = [rank === 1 && WORDS.newBest, verdict(record), record.isSlow && WORDS.slow].filter(
    Boolean,
  );
  const workshop = workshopOf(game);
  function playAgain(): void {
    const onward = onwardHash(mode, record);
    // A link with a seed is one particular game, to be played again from its start.
    if (onward && !/[?&](seed|bot)/.test(location.hash)) location.replace(onward);
    else reopen();
  }
  const again = (
    <ThumbButton class="button primary" onPress={playAgain}>
      {WORDS.again}
    </ThumbButton>
  );

  return (
    <div
      class="result"
      data-guarded={isGuarded || undefined}
      // Space may still be held to fire, and its release must not press Play again.
      onKeyDown={(event) => event.repeat && event.code === 'Space' && event.preventDefault()}
    >
      {mode.isFaceToFace && (
        // The same words again, turned to the far player: a screen reader needs them only once.
        <div class="sheet far" aria-hidden="true">
          <h2>{state.isOver ? outcome.farTitle : title}</h2>
          <div class="button primary" onPointerUp={reopen} onTouchEnd={claimTouch}>
            {WORDS.again}
          </div>
        </div>
      )}
      <section ref={sheet} class="sheet" role="dialog" aria-labelledby="verdict">
        <header id="verdict">
          <h2 class={state.isOver && outcome.isWin ? 'win' : undefined}>{title}</h2>
          {!mode.isFaceToFace && <b class="final-score">{formatNumber(record.score)}</b>}
          {notes.length > 0 && <b class="reward">{notes.join(' · ')}</b>}
        </header>
        <Figures figures={outcome.figures} />
        {mode.tally?.length ? <Figures figures={figuresOf(mode.tally, runs)} /> : null}
        {table.length > 0 && <Standings table={table} rank={rank} />}
        {session.milestones.earned.map(({ name }) => (
          <b key={name} class="reward earned">
            <Icon of={Trophy} /> {name}
          </b>
        ))}
        <div class="actions">
          <a class="button square" href="#/" aria-label={TEXT.home} data-back>
            <Icon of={House} />
          </a>
          {workshop?.mode === mode && (
            <button
              class="button square"
              aria-label={WORDS.edit}
              onClick={() => editLayout(workshop, record)}
            >
              <Icon of={Pencil} />
            </button>
          )}
          {again}
          {!mode.isFaceToFace && !session.plan.isBot && (
            <button
              class="button square"
              aria-label={WORDS.share}
              onClick={() => shareLink(WORDS.boast(game.name, record.score), challengeHash(record))}
            >
              <Icon of={Share2} />
            </button>
          )}
        </div>
      </section>
    </div>
  );
}

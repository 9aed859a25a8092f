import { Check, Eraser, FlipVertical2, Play, Share2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../engine/sim/body';
import type { LevelRecord } from '../../../storage/records';
import { blankLevel, editorHash, levelsOf, playHash } from '../../own-levels';
import { shareLink } from '../../platform/share';
import { go } from '../../router';
import type { Workshop } from '../../routes';
import { store, useStore } from '../../store';
import { TEXT } from '../../text';
import { Choices, NameInput } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { toast } from '../../ui/notices';
import { Page } from '../../ui/page';
import { LevelPicture } from './level-picture';
import { PaintGrid } from './paint-grid';

const WORDS = TEXT.editor;

/** Every stroke is stored at once, so a level survives whatever happens to the app. */
export function Editor({ workshop, levelId }: { workshop: Workshop; levelId: string }): VNode {
  useStore();
  const { kit } = workshop.option;
  // Until storage has answered, a level may exist under this id, and a blank must not replace it.
  const [blank] = useState(() => blankLevel(workshop, store.hasLoaded ? levelId : undefined));
  const [brush, setBrush] = useState(kit.brushes[1]?.cell ?? '');
  const [isMirrored, setMirrored] = useState(false);
  const [history, setHistory] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const stored = (id: string): LevelRecord | undefined =>
    levelsOf(workshop).find((each) => each.id === id);
  const current = (): LevelRecord => stored(blank.id) ?? stored(levelId) ?? blank;
  const level = current();

  function change(edit: Partial<LevelRecord>): void {
    store.save({ ...current(), ...edit, savedAt: Date.now() });
    setProblem(undefined);
  }

  function paint(places: Point[], isNewStroke: boolean): void {
    const before = current().cells;
    const cells = before.split('');
    for (const { x, y } of places) {
      cells[y * kit.columns + x] = brush;
      if (isMirrored) cells[(y + 1) * kit.columns - 1 - x] = brush;
    }
    if (isNewStroke) setHistory((past) => (past.at(-1) === before ? past : [...past, before]));
    if (cells.join('') !== before) change({ cells: cells.join('') });
  }

  // A stroke that changed nothing is no step to undo.
  const undoIndex = history.findLastIndex((cells) => cells !== level.cells);
  function undo(): void {
    change({ cells: history[undoIndex] ?? level.cells });
    setHistory(history.slice(0, undoIndex));
  }

  function ifPlayable(action: (hash: string) => unknown): void {
    const found = kit.findProblem(level.cells);
    setProblem(found);
    if (!found) action(playHash(workshop, level));
  }

  function keep(): void {
    change({});
    toast(WORDS.kept);
    go(editorHash(workshop));
  }

  const brushes = kit.brushes.map(({ cell, name }, index) => ({
    value: cell,
    label: (
      <>
        {index === 0 ? <Icon of={Eraser} /> : <LevelPicture kit={kit} cells={cell} columns={1} />}
        <span class="unseen">{name}</span>
      </>
    ),
  }));
  const tools = (
    <>
      <button
        class="button square"
        aria-label={WORDS.mirror}
        aria-pressed={isMirrored}
        onClick={() => setMirrored(!isMirrored)}
      >
        <Icon of={FlipVertical2} />
      </button>
      <button class="button square" aria-label={WORDS.undo} disabled={undoIndex < 0} onClick={undo}>
        <Icon of={Undo2} />
      </button>
    </>
  );
  return (
    <Page
      title={WORDS.heading}
      back={editorHash(workshop)}
      accent={workshop.game.accent}
      class="editor"
      tools={tools}
    >
      <div class="columns">
        <PaintGrid kit={kit} cells={level.cells} onPaint={paint} />
        <div>
          <Choices
            label={`${WORDS.brush}: ${kit.brushes.find(({ cell }) => cell === brush)?.name}`}
            class="tiles brushes"
            choices={brushes}
            value={brush}
            onPick={setBrush}
          />
          <NameInput
            label={WORDS.name}
            value={level.name}
            onName={(name) => change({ name: name || blank.name })}
          />
        </div>
      </div>
      <div class="actions dock">
        <p class="message" role="alert">
          {problem}
        </p>
        <button class="button" onClick={keep}>
          <Icon of={Check} /> {WORDS.keep}
        </button>
        <button class="button primary" onClick={() => ifPlayable(go)}>
          <Icon of={Play} /> {WORDS.try}
        </button>
        <button
          class="button square"
          aria-label={TEXT.result.share}
          onClick={() => ifPlayable((hash) => shareLink(WORDS.invite(level.name), hash))}
        >
          <Icon of={Share2} />
        </button>
      </div>
    </Page>
  );
}

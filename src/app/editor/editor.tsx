import { Check, Eraser, FlipVertical2, Play, Share2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelKit } from '../../contract/level-kit';
import type { Point } from '../../engine/sim/body';
import { t } from '../../i18n';
import type { LevelRecord } from '../../storage/records';
import { go, leaveFor } from '../navigation/history';
import { shareLink } from '../platform/share';
import { Choices, NameField } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Page } from '../ui/page';
import { toast } from '../ui/toast';
import { LevelPicture } from './level-picture';
import { editorHash, isBlank, nameOf, playHash, type Workshop } from './own-levels';
import { PaintGrid } from './paint-grid';
import { useDraft } from './use-draft';

interface BrushesProps {
  kit: LevelKit;
  brush: string;
  onPick(this: void, brush: string): void;
}

function Brushes({ kit, brush, onPick }: BrushesProps): VNode {
  const choices = kit.brushes.map(({ cell, name }, index) => ({
    value: cell,
    label: (
      <>
        {index === 0 ? <Icon of={Eraser} /> : <LevelPicture kit={kit} cells={cell} columns={1} />}
        <span class="unseen">{name()}</span>
      </>
    ),
  }));
  const name = kit.brushes.find(({ cell }) => cell === brush)?.name() ?? '';
  return (
    <Choices
      label={t('editor.brush', { name })}
      class="tiles brushes"
      choices={choices}
      value={brush}
      onPick={onPick}
    />
  );
}

export function Editor({ workshop, levelId }: { workshop: Workshop; levelId: string }): VNode {
  const { kit } = workshop;
  const [draft, update] = useDraft(workshop, levelId);
  const [problem, setProblem] = useState<string>();
  const { level } = draft;

  function change(edit: Partial<LevelRecord>): void {
    update({ level: { ...draft.level, ...edit } });
    setProblem(undefined);
  }

  function paint(places: Point[], isNewStroke: boolean): void {
    const before = draft.level.cells;
    const cells = before.split('');
    for (const { x, y } of places) {
      cells[y * kit.columns + x] = draft.brush;
      if (draft.isMirrored) cells[(y + 1) * kit.columns - 1 - x] = draft.brush;
    }
    if (isNewStroke && draft.history.at(-1) !== before)
      update({ history: [...draft.history, before] });
    if (cells.join('') !== before) change({ cells: cells.join('') });
  }

  // A stroke that changed nothing is no step to undo.
  const undoIndex = draft.history.findLastIndex((cells) => cells !== level.cells);
  function undo(): void {
    change({ cells: draft.history[undoIndex] ?? level.cells });
    update({ history: draft.history.slice(0, undoIndex) });
  }

  function isPlayable(): boolean {
    const found = kit.findProblem(level.cells);
    setProblem(found);
    return !found;
  }

  function tryIt(): void {
    if (isPlayable()) go(playHash(workshop, level, { triedLevelId: levelId }));
  }

  function share(): void {
    if (!isPlayable()) return;
    void shareLink(t('editor.invite', { name: nameOf(level) }), playHash(workshop, level));
  }

  function keep(): void {
    if (isBlank(workshop, level)) return setProblem(t('editor.blank'));
    toast(t('editor.kept'));
    leaveFor(editorHash(workshop));
  }

  const tools = (
    <>
      <button
        class="button square"
        aria-label={t('editor.mirror')}
        aria-pressed={draft.isMirrored}
        onClick={() => update({ isMirrored: !draft.isMirrored })}
      >
        <Icon of={FlipVertical2} />
      </button>
      <button
        class="button square"
        aria-label={t('editor.undo')}
        disabled={undoIndex < 0}
        onClick={undo}
      >
        <Icon of={Undo2} isDirectional />
      </button>
    </>
  );
  return (
    <Page
      title={t('editor.heading')}
      back={editorHash(workshop)}
      accent={workshop.listing.accent}
      class="editor"
      tools={tools}
    >
      <div class="columns">
        <PaintGrid kit={kit} cells={level.cells} onPaint={paint} />
        <div>
          <Brushes kit={kit} brush={draft.brush} onPick={(brush) => update({ brush })} />
          <NameField
            key={level.id}
            label={t('editor.name')}
            value={level.name}
            placeholder={nameOf({ ...level, name: '' })}
            onName={(name) => change({ name })}
          />
        </div>
      </div>
      <div class="actions dock">
        <p class="message" role="alert">
          {problem}
        </p>
        <button class="button" onClick={keep}>
          <Icon of={Check} /> {t('editor.keep')}
        </button>
        <button class="button primary" onClick={tryIt}>
          <Icon of={Play} /> {t('editor.try')}
        </button>
        <button class="button square" aria-label={t('share')} onClick={share}>
          <Icon of={Share2} />
        </button>
      </div>
    </Page>
  );
}

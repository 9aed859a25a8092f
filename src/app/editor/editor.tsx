import { Check, FlipVertical2, Play, Share2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Layout, LevelKit } from '../../contract/level-kit';
import type { Point } from '../../engine/sim/body';
import { at } from '../../engine/sim/list';
import { t } from '../../i18n';
import type { LevelRecord } from '../../storage/records';
import { go, leaveFor } from '../navigation/history';
import { shareLink } from '../platform/share';
import { inlineLevelTitle, portableName } from '../profile/level-name';
import { NameField } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Page } from '../ui/page';
import { toast } from '../ui/toast';
import {
  editorHash,
  isBlank,
  isSameLayout,
  nameOf,
  playHash,
  type EditableGame,
} from './own-levels';
import { PaintGrid } from './paint-grid';
import { Brushes, CampaignField, WorldField } from './tools';
import { useDraft, type Draft } from './use-draft';

/** The layout after a brush has touched some cells. A mover's brush takes each cell's whole row. */
function painted(kit: LevelKit, { level, brush, isMirrored }: Draft, places: Point[]): Layout {
  if (kit.movers.includes(brush)) {
    const movers = Array.from(level.movers ?? at(kit.movers, 0).mark.repeat(kit.rows));
    for (const { y } of places) movers[y] = brush.mark;
    return { ...level, movers: movers.join('') };
  }
  const cells = Array.from(level.cells);
  for (const { x, y } of places) {
    cells[y * kit.columns + x] = brush.mark;
    if (isMirrored) cells[(y + 1) * kit.columns - 1 - x] = brush.mark;
  }
  return { ...level, cells: cells.join('') };
}

export function Editor({ editable, levelId }: { editable: EditableGame; levelId: string }): VNode {
  const { kit } = editable;
  const [draft, update] = useDraft(editable, levelId);
  const [problem, setProblem] = useState<string>();
  const { level } = draft;

  function change(members: Partial<LevelRecord>): void {
    update({ level: { ...draft.level, ...members } });
    setProblem(undefined);
  }

  function setLayout({ cells, movers, world }: Layout): void {
    change({ cells, movers, world });
  }

  function edit(layout: Layout, isNewStep = true): void {
    const last = draft.history.at(-1);
    if (isNewStep && !(last && isSameLayout(editable, last, draft.level)))
      update({ history: [...draft.history, draft.level] });
    if (!isSameLayout(editable, layout, draft.level)) setLayout(layout);
  }

  // A stroke that changed nothing is no step to undo.
  const undoIndex = draft.history.findLastIndex((each) => !isSameLayout(editable, each, level));
  function undo(): void {
    setLayout(draft.history[undoIndex] ?? level);
    update({ history: draft.history.slice(0, undoIndex) });
  }

  function isPlayable(): boolean {
    const found = kit.findProblem(level);
    setProblem(found);
    return !found;
  }

  function tryIt(): void {
    if (isPlayable()) go(playHash(editable, level, { triedLevelId: levelId }));
  }

  function share(): void {
    if (!isPlayable()) return;
    void shareLink(
      t('editor.invite', { name: inlineLevelTitle(portableName(level)) }),
      playHash(editable, level),
    );
  }

  function keep(): void {
    if (isBlank(editable, level)) return setProblem(t('editor.blank'));
    toast(t('editor.kept'));
    leaveFor(editorHash(editable));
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
      back={editorHash(editable)}
      accent={editable.listing.accent}
      class="editor"
      tools={tools}
    >
      <div class="columns">
        <PaintGrid
          kit={kit}
          layout={level}
          onPaint={(places, isNewStroke) => edit(painted(kit, draft, places), isNewStroke)}
        />
        <div>
          <Brushes kit={kit} brush={draft.brush} onPick={(brush) => update({ brush })} />
          <small class="brush-description dim">{draft.brush.description?.()}</small>
          <div class="editor-fields">
            <WorldField editable={editable} layout={level} onChange={edit} />
            <CampaignField editable={editable} onChange={edit} />
          </div>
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

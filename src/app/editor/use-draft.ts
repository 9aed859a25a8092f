import type { Brush, Layout } from '../../contract/level-kit';
import { at } from '../../engine/sim/list';
import type { LevelRecord } from '../../storage/records';
import { store, useStore } from '../profile/store';
import { useRefresh } from '../ui/use-refresh';
import { blankLevel, isBlank, type EditableGame } from './own-levels';

/** A level that is open in the editor, with the tools as they were left. */
export interface Draft {
  level: LevelRecord;
  brush: Brush;
  isMirrored: boolean;
  /** The layout before each stroke, oldest first. */
  history: Layout[];
}

/** By the address's level id. They outlive the screen, so a try comes back to the same undo history. */
const drafts = new Map<string, Draft>();

function openDraft(editable: EditableGame, levelId: string): Draft {
  const draft = drafts.get(levelId) ?? {
    // Until storage has answered, a level may exist under this id, and a blank must not replace it.
    level: blankLevel(editable, store.hasLoaded ? levelId : undefined),
    brush: at(editable.kit.brushes, 1),
    isMirrored: false,
    history: [],
  };
  drafts.set(levelId, draft);
  draft.level = store.get('level', draft.level.id) ?? store.get('level', levelId) ?? draft.level;
  return draft;
}

/** Every change to the level is stored at once, so it survives whatever happens. A blank one is not kept. */
export function useDraft(
  editable: EditableGame,
  levelId: string,
): [Draft, (change: Partial<Draft>) => void] {
  useStore();
  const refresh = useRefresh();
  const draft = openDraft(editable, levelId);

  function update(change: Partial<Draft>): void {
    Object.assign(draft, change);
    refresh();
    if (!change.level) return;
    if (isBlank(editable, change.level)) store.remove(change.level);
    else store.save({ ...change.level, savedAt: Date.now() });
  }
  return [draft, update];
}

export function deleteLevel(level: LevelRecord): void {
  drafts.delete(level.id);
  store.remove(level);
}

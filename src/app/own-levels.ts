import { newestFirst } from '../storage/career';
import { newRecord, type LevelRecord, type RunRecord } from '../storage/records';
import { go } from './router';
import { hashOf, type Workshop } from './routes';
import { store } from './store';
import { TEXT } from './text';

export function levelsOf({ game, option: { kit } }: Workshop): LevelRecord[] {
  const fits = (level: LevelRecord): boolean => level.cells.length === kit.columns * kit.rows;
  return newestFirst(store.all('level').filter((level) => level.game === game.id && fits(level)));
}

/** Not stored until something is painted on it. */
export function blankLevel(workshop: Workshop, id = newRecord().id): LevelRecord {
  const { columns, rows, brushes } = workshop.option.kit;
  return {
    ...newRecord(),
    id,
    kind: 'level',
    game: workshop.game.id,
    name: TEXT.editor.untitled(levelsOf(workshop).length + 1),
    cells: (brushes[0]?.cell ?? '').repeat(columns * rows),
  };
}

export function editorHash({ game }: Workshop, level?: LevelRecord): string {
  return hashOf([game.id, 'editor'], level && { level: level.id });
}

export function playHash({ game, mode, option }: Workshop, level: LevelRecord): string {
  return hashOf([game.id, mode.id], { [option.id]: option.kit.encode(level.cells) });
}

/** Opens the level that a run was played on; a friend's becomes one of the player's own. */
export function editLayout(workshop: Workshop, run: RunRecord): void {
  const { id, kit } = workshop.option;
  const code = run.options[id] ?? '';
  let level = levelsOf(workshop).find(({ cells }) => kit.encode(cells) === code);
  if (!level) {
    level = { ...blankLevel(workshop), cells: kit.decode(code) };
    store.save(level);
  }
  go(editorHash(workshop, level));
}

import type { Campaign } from '../../contract/career';
import type { Game } from '../../contract/game';
import type { Layout, LevelKit } from '../../contract/level-kit';
import type { Listing, Mode } from '../../contract/listing';
import { newestFirst } from '../../storage/career';
import { newRecord, randomId, type LevelRecord, type RunRecord } from '../../storage/records';
import { hashOf } from '../navigation/address';
import { editorMode } from '../navigation/routes';
import { requestHash, type RunRequest } from '../navigation/run-request';
import { isUnnamed, levelTitle, portableName } from '../profile/level-name';
import { store } from '../profile/store';

/** A game that plays levels of the player's own, with the mode and option that carry them. */
export interface EditableGame {
  listing: Listing;
  mode: Mode;
  optionId: string;
  kit: LevelKit;
  campaign?: Campaign;
}

export function asEditable({ listing, levelKit, career }: Game): EditableGame | undefined {
  const mode = editorMode(listing);
  const option = mode?.options.find(({ kind }) => kind === 'layout');
  return (
    mode &&
    option &&
    levelKit && { listing, mode, optionId: option.id, kit: levelKit, campaign: career.campaign }
  );
}

export function levelsOf({ listing, kit }: EditableGame): LevelRecord[] {
  const fits = ({ game, cells }: LevelRecord): boolean =>
    game === listing.id && cells.length === kit.columns * kit.rows;
  return newestFirst(store.all('level').filter(fits));
}

export function nameOf(level: Pick<LevelRecord, 'name' | 'number'>): string {
  return levelTitle(portableName(level));
}

function blankCells({ columns, rows, brushes }: LevelKit): string {
  return (brushes[0]?.mark ?? '').repeat(columns * rows);
}

export function isBlank({ kit }: EditableGame, { cells }: LevelRecord): boolean {
  return cells === blankCells(kit);
}

export function isSameLayout({ kit }: EditableGame, a: Layout, b: Layout): boolean {
  return a.cells === b.cells && kit.encode(a) === kit.encode(b);
}

/** Its default name is one that no other level has. */
export function blankLevel(editable: EditableGame, id = randomId()): LevelRecord {
  const taken = new Set(levelsOf(editable).map(nameOf));
  let number = taken.size + 1;
  while (taken.has(nameOf({ name: '', number }))) number++;
  const cells = blankCells(editable.kit);
  return { ...newRecord(), id, kind: 'level', game: editable.listing.id, name: '', number, cells };
}

export function editorHash({ listing }: EditableGame, levelId?: string): string {
  return hashOf([listing.id, 'editor'], levelId ? { level: levelId } : {});
}

export function playHash(
  { listing, mode, optionId, kit }: EditableGame,
  level: LevelRecord,
  more: Partial<RunRequest> = {},
): string {
  const options = { [optionId]: kit.encode(level) };
  return requestHash(listing.id, mode.id, { options, levelName: portableName(level), ...more });
}

function layoutOfRun({ optionId, kit }: EditableGame, run: RunRecord): Layout | undefined {
  const level = kit.decode(run.options[optionId] ?? '');
  return 'cells' in level ? level : undefined;
}

/** The player's own level that has a run's layout, if any has. */
export function findOwnLevel(editable: EditableGame, run: RunRecord): LevelRecord | undefined {
  const layout = layoutOfRun(editable, run);
  return layout && levelsOf(editable).find((level) => isSameLayout(editable, level, layout));
}

/** Makes the level that a friend sent one of the player's own. */
export function keepLevel(editable: EditableGame, run: RunRecord): void {
  const layout = layoutOfRun(editable, run);
  const { levelName = '' } = run;
  const name = isUnnamed(levelName) ? '' : levelName;
  if (layout) store.save({ ...blankLevel(editable), name, ...layout });
}

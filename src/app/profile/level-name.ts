import { t } from '../../i18n';
import { isolate } from '../../i18n/format';
import type { LevelRecord } from '../../storage/records';

const NUMBERED = /^#(\d{1,6})$/;

/** For links and saves, which may be opened in any language: an unnamed level goes as "#3". */
export function portableName({ name, number = 1 }: Pick<LevelRecord, 'name' | 'number'>): string {
  return name || `#${number}`;
}

export function isUnnamed(levelName: string): boolean {
  return NUMBERED.test(levelName);
}

/** A portable name as the player reads it. */
export function levelTitle(levelName: string): string {
  const [, number] = NUMBERED.exec(levelName) ?? [];
  return number ? t('editor.untitled', { number: Number(number) }) : levelName;
}

/** The same, for a line that has other words in it. */
export function inlineLevelTitle(levelName: string): string {
  return isUnnamed(levelName) ? levelTitle(levelName) : isolate(levelName);
}

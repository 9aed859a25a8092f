import type { LevelOption } from '../games/game';
import { measure } from '../storage/career';
import type { RunRecord } from '../storage/records';

export interface LevelProgress {
  number: number;
  name: string;
  stars: number;
  isOpen: boolean;
}

export function levelProgress(option: LevelOption, runs: readonly RunRecord[]): LevelProgress[] {
  const names = option.sets.flatMap((set) => set.levels);
  const stars = names.map((_, index) => measure(runs, `stars${index + 1}`, 'best'));
  return names.map((name, index) => ({
    number: index + 1,
    name,
    stars: stars[index] ?? 0,
    isOpen: index === 0 || Boolean(stars[index] || stars[index - 1]),
  }));
}

/** The first level not yet cleared; with all cleared, the first again. */
export function nextLevel(option: LevelOption, runs: readonly RunRecord[]): number {
  return levelProgress(option, runs).find((level) => level.stars === 0)?.number ?? 1;
}

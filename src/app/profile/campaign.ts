import type { Campaign } from '../../contract/career';
import { measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';

export interface LevelProgress {
  number: number;
  name: string;
  stars: number;
  isOpen: boolean;
}

export function levelProgress(campaign: Campaign, runs: readonly RunRecord[]): LevelProgress[] {
  const levels = campaign.sets.flatMap((set) => set.levels);
  const stars = levels.map(({ starsStat }) => measure(runs, starsStat, 'best'));
  return levels.map(({ name }, index) => ({
    number: index + 1,
    name: name(),
    stars: stars[index] ?? 0,
    isOpen: index === 0 || Boolean(stars[index] || stars[index - 1]),
  }));
}

/** The first level from `from` on that is not yet cleared; with all of those cleared, `from` again. */
export function nextLevel(campaign: Campaign, runs: readonly RunRecord[], from = 1): number {
  const levels = levelProgress(campaign, runs);
  return levels.find(({ number, stars }) => number >= from && stars === 0)?.number ?? from;
}

/** Every stat that says how far through the campaign a player is. */
export function progressStats({ sets, progressStats: others }: Campaign): string[] {
  return [...sets.flatMap(({ levels }) => levels.map(({ starsStat }) => starsStat)), ...others];
}

import type { Stats } from '../../../contract/rules';
import { CAMPAIGN } from '../content/campaign';
import type { State } from './state';
import { LEVEL, PERK } from './tuning';

export type Stat =
  | keyof State['counts']
  | 'endlessLevel'
  | 'endlessWins'
  | 'fierceWins'
  | 'dailiesCleared'
  | 'dailyLevels'
  | 'fierceLevels'
  | 'topPerks'
  | 'campaignLevel'
  | `dailyStars${number}`
  | `stars${number}`;

export function starsStat(level: number): Stat {
  return `stars${level}`;
}

export function stats(state: State): Stats<Stat> {
  const { mode, counts } = state;
  // A custom level counts for nothing: anyone could paint one that hands out every achievement.
  if (mode === 'custom') return {};
  const all: Stats<Stat> = { ...counts };
  if (state.difficulty === 'fierce') all.fierceLevels = counts.levels;
  if (mode === 'endless') {
    all.topPerks = Object.values(state.perks).filter((tier) => tier === PERK.maxTier).length;
    all.endlessLevel = state.level;
    all.endlessWins = Number(state.hasWon);
    all.fierceWins = Number(state.hasWon && state.difficulty === 'fierce');
  }
  if (mode === 'daily') {
    all.dailyLevels = counts.levels;
    all.dailiesCleared = Number(counts.levels === LEVEL.dailyCount);
    for (const [key, stars] of Object.entries(state.stars)) all[`dailyStars${Number(key)}`] = stars;
  }
  if (mode === 'campaign') {
    for (const [key, stars] of Object.entries(state.stars)) {
      const level = Number(key);
      if (level > CAMPAIGN.length) continue;
      all[starsStat(level)] = stars;
      all.campaignLevel = Math.max(all.campaignLevel ?? 0, level);
    }
  }
  return all;
}

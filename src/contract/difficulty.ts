import type { Setup } from './rules';

export const DIFFICULTY_ID = 'difficulty';
export const DIFFICULTIES = ['relaxed', 'normal', 'fierce'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** A mode without the option, such as a daily, is played on Normal. */
export function difficultyIn({ options }: Pick<Setup, 'options'>): Difficulty {
  return DIFFICULTIES.find((each) => each === options[DIFFICULTY_ID]) ?? 'normal';
}

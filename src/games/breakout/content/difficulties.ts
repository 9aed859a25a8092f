import type { Difficulty } from '../../../contract/difficulty';
import type { Modifiers } from './modifiers';

export const DIFFICULTY_RULES: Record<Difficulty, Modifiers & { lives: number }> = {
  relaxed: {
    lives: 5,
    adds: { savesPerLevel: 1 },
    multiplies: { ballSpeedScale: 0.68, paddleWidthScale: 1.6, threatScale: 0.6 },
  },
  normal: { lives: 3 },
  fierce: {
    lives: 3,
    multiplies: { ballSpeedScale: 1.2, paddleWidthScale: 0.82, threatScale: 1.25 },
  },
};

import type { Difficulty } from '../../../contract/difficulty';

interface DifficultySpec {
  extraLives: number;
  /** These multiply the speed of rocks, the speed of enemy shots, and the time between volleys. */
  rockSpeed: number;
  shotSpeed: number;
  reload: number;
}

export const DIFFICULTY_SPECS: Record<Difficulty, DifficultySpec> = {
  relaxed: { extraLives: 2, rockSpeed: 0.6, shotSpeed: 0.7, reload: 1.8 },
  normal: { extraLives: 0, rockSpeed: 1, shotSpeed: 1, reload: 1 },
  fierce: { extraLives: 0, rockSpeed: 1.4, shotSpeed: 1.25, reload: 0.6 },
};

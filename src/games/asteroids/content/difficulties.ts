import type { Difficulty } from '../../../contract/difficulty';

interface DifficultySpec {
  extraLives: number;
  /** These multiply the speed of rocks, the speed of enemy shots, and the time between volleys. */
  rockSpeed: number;
  shotSpeed: number;
  reload: number;
  /** Multiplies the number of targets that the field is kept filled to. */
  load: number;
  /** Multiplies the time from one comet, or one mine of a minefield, to the next. */
  hazardGap: number;
}

export const DIFFICULTY_SPECS: Record<Difficulty, DifficultySpec> = {
  relaxed: {
    extraLives: 2,
    rockSpeed: 0.5,
    shotSpeed: 0.7,
    reload: 1.8,
    load: 0.75,
    hazardGap: 1.7,
  },
  normal: { extraLives: 0, rockSpeed: 1, shotSpeed: 1, reload: 1, load: 1, hazardGap: 1 },
  fierce: {
    extraLives: 0,
    rockSpeed: 1.45,
    shotSpeed: 1.25,
    reload: 0.55,
    load: 1,
    hazardGap: 0.6,
  },
};

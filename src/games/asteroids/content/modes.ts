import { idsOf } from '../../../engine/sim/list';

interface ModeSpec {
  ships: number;
  lives: number;
  /** Sectors, enemies, pickups and upgrades. Without them, the base rules stand alone. */
  hasSectors: boolean;
  /** A new player's first run opens with a lesson. */
  hasLesson: boolean;
}

export const MODES = {
  arcade: { ships: 1, lives: 3, hasSectors: true, hasLesson: true },
  classic: { ships: 1, lives: 1, hasSectors: false, hasLesson: false },
  coop: { ships: 2, lives: 5, hasSectors: true, hasLesson: false },
  daily: { ships: 1, lives: 3, hasSectors: true, hasLesson: false },
} satisfies Record<string, ModeSpec>;

export const MODE_IDS = idsOf(MODES);

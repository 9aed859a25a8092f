import { idsOf } from '../../../engine/sim/list';
import { LAST_ROUND, ROUNDS_IN_SECTOR } from './sectors';

interface ModeSpec {
  ships: number;
  lives: number;
  /** Sectors, enemies, pickups and upgrades. Without them there are only rocks. */
  hasSectors: boolean;
  /** A new player's first run opens with a lesson. */
  hasLesson: boolean;
  /** The boss of this round is the last, and overtime may follow. */
  lastRound: number;
  hasOvertime: boolean;
}

const FULL_RUN = { hasSectors: true, hasLesson: false, lastRound: LAST_ROUND, hasOvertime: true };

export const MODES = {
  arcade: { ...FULL_RUN, ships: 1, lives: 3, hasLesson: true },
  classic: {
    ships: 1,
    lives: 1,
    hasSectors: false,
    hasLesson: false,
    lastRound: Infinity,
    hasOvertime: false,
  },
  coop: { ...FULL_RUN, ships: 2, lives: 5 },
  daily: { ...FULL_RUN, ships: 1, lives: 5, lastRound: ROUNDS_IN_SECTOR, hasOvertime: false },
} satisfies Record<string, ModeSpec>;

export const MODE_IDS = idsOf(MODES);

import { idsOf } from '../../../engine/sim/list';

interface ModeSpec {
  ships: number;
  lives: number;
  /** Enemies, pickups and extra lives. */
  hasExtras: boolean;
}

export const MODES = {
  arcade: { ships: 1, lives: 3, hasExtras: true },
  classic: { ships: 1, lives: 1, hasExtras: false },
  coop: { ships: 2, lives: 5, hasExtras: true },
  daily: { ships: 1, lives: 3, hasExtras: true },
} satisfies Record<string, ModeSpec>;

export const MODE_IDS = idsOf(MODES);

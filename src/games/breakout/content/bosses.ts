// How each world's boss moves and fights. Its picture is the tenth level of that world's set.
import { idsOf } from '../../../engine/sim/list';
import type { AttackId } from './attacks';
import type { WorldId } from './worlds';

interface Boss {
  /** The hits that its weak points take, shared between them. */
  health: number;
  /** The time that it takes to cross the court and come back. */
  swaySeconds: number;
  /** Each row lags behind the one above by this many radians, so that it writhes. */
  ripple?: number;
  /** It dives this many rows and rises again, in this time. */
  dive?: { rows: number; seconds: number };
  /** Made in turn. Under half health they come faster. */
  attacks: readonly AttackId[];
  restSeconds: number;
}

export const BOSSES: Record<WorldId, Boss> = {
  dawn: { health: 7, swaySeconds: 9, attacks: ['spit', 'spit', 'pincer'], restSeconds: 4.5 },
  shore: { health: 8, swaySeconds: 14, attacks: ['wave', 'spit'], restSeconds: 4.5 },
  city: { health: 9, swaySeconds: 8, attacks: ['burst', 'hail'], restSeconds: 4.2 },
  furnace: { health: 8, swaySeconds: 12, attacks: ['beam', 'beam', 'burst'], restSeconds: 4 },
  castle: { health: 10, swaySeconds: 13, attacks: ['cage', 'hunt'], restSeconds: 4.2 },
  desert: {
    health: 10,
    swaySeconds: 7,
    dive: { rows: 1, seconds: 3.5 },
    attacks: ['sweep', 'spit', 'beam'],
    restSeconds: 4.2,
  },
  clouds: {
    health: 11,
    swaySeconds: 6,
    dive: { rows: 2.5, seconds: 6 },
    attacks: ['strafe', 'beam'],
    restSeconds: 4,
  },
  glacier: {
    health: 12,
    swaySeconds: 15,
    dive: { rows: 3, seconds: 11 },
    attacks: ['hail', 'wave', 'hail'],
    restSeconds: 3.8,
  },
  jungle: { health: 12, swaySeconds: 6, ripple: 0.5, attacks: ['hunt', 'burst'], restSeconds: 3.8 },
  funfair: {
    health: 12,
    swaySeconds: 5,
    dive: { rows: 1.5, seconds: 2.5 },
    attacks: ['pincer', 'spit', 'cage', 'burst'],
    restSeconds: 3.2,
  },
  abyss: {
    health: 14,
    swaySeconds: 9,
    ripple: 0.3,
    dive: { rows: 2, seconds: 7 },
    attacks: ['tide', 'pack'],
    restSeconds: 4.6,
  },
  orbit: {
    health: 18,
    swaySeconds: 8,
    dive: { rows: 2, seconds: 4 },
    attacks: ['sweep', 'hunt', 'strafe', 'cage', 'tide'],
    restSeconds: 3.8,
  },
};

/** In set order. Level codes hold a world by its place here. */
export const WORLD_IDS = idsOf(BOSSES);

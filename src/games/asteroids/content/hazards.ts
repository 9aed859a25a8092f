// What a sector throws in the way. Each sector's `hazard` says how many, and how often.
import { secondsToTicks } from '../../../engine/sim/time';
import type { EnemySpec } from './enemy-spec';
import { circle, star } from './shapes';

export const HAZARDS = {
  comet: {
    role: 'hazard',
    points: 0,
    health: 1,
    speed: 480,
    spin: 0,
    movement: { kind: 'drift' },
    stayTicks: secondsToTicks(1.3),
    isIndestructible: true,
    isCrushing: true,
    hull: star(10, 16, 14),
    markings: { color: 'coral', lights: circle(2, 9) },
  },
  tripMine: {
    role: 'hazard',
    points: 100,
    health: 1,
    speed: 0,
    spin: 0.6,
    movement: { kind: 'drift' },
    weapon: {
      reloadTicks: secondsToTicks(1),
      windUpTicks: secondsToTicks(0.9),
      tripRadius: 125,
      attacks: [{ kind: 'ring', shots: 8 }],
    },
    blastRadius: 85,
    hull: star(12, 19, 11, 11),
    markings: { color: 'coral', lines: 'M7 0h8', lights: 'M5 0 0 5-5 0 0-5z', repeats: 4 },
  },
  well: {
    role: 'hazard',
    points: 0,
    health: 1,
    speed: 14,
    spin: -2,
    movement: { kind: 'patrol' },
    isIndestructible: true,
    pull: 64,
    hull: star(16, 22),
    markings: { color: 'rose', lines: 'M3 0Q12 2 10 17', lights: '', repeats: 5 },
  },
} satisfies Record<string, EnemySpec>;

export type HazardKind = keyof typeof HAZARDS;
